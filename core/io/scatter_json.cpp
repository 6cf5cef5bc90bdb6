#include "core/io/scatter_json.h"

#include "core/io/json_fields.h"

namespace diorama {

Scatter readScatter(const JsonCursor& at)
{
    Scatter scatter;
    expectKeys(at, {"seed"});
    if (const std::optional<JsonCursor> seed = at.find("seed"))
        scatter.seed = static_cast<std::uint32_t>(readNumber(*seed, {0, UINT32_MAX}).value_or(1));
    return scatter;
}

void writeScatter(JsonWriter& out, const Scatter& scatter)
{
    out.beginObject();
    out.key("seed").number(scatter.seed);
    out.end();
}

} // namespace diorama
