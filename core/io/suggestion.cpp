#include "core/io/suggestion.h"

#include "core/io/json_cursor.h"
#include "core/support/nearest_name.h"

namespace diorama {

Text withNearest(Text message, std::string_view name, const std::vector<std::string>& known)
{
    if (const std::optional<std::string> nearest = nearestName(name, known))
        return Text::tr("%1; did you mean %2?").arg(std::move(message)).arg(quoteForMessage(*nearest));
    return message;
}

} // namespace diorama
