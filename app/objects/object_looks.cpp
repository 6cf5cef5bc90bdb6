#include "app/objects/object_looks.h"

#include "app/session/translate.h"
#include "core/objects/object_tables.h"
#include "core/scene/properties.h"

namespace diorama {
namespace {

constexpr std::size_t kLongestQuote = 60;

template <class Owner, class Enum>
QString labelOfChoice(const char* key, Enum value)
{
    return translate(findProperty<Owner>(key)->choices[static_cast<std::size_t>(value)].label);
}

} // namespace

QString descriptionOf(const Object& object)
{
    const Parts& parts = object.details->parts;
    if (object.type == ObjectType::Shape)
        return labelOfChoice<Shape>("kind", parts.get<Shape>().kind);
    const QString words =
        QString::fromStdString(parts.get<TextBlock>().string.substr(0, 4 * kLongestQuote)).simplified();
    return words.isEmpty() ? labelOfChoice<Object>("type", object.type) : words.left(kLongestQuote);
}

const char* drawnIconOf(const Object& object)
{
    constexpr std::array kShapes{"shape-rectangle", "shape-ellipse", "shape-point", "shape-polygon",
                                 "shape-path"};
    switch (object.type) {
    case ObjectType::Text: return "text";
    case ObjectType::NineSlice: return "nine-slice";
    case ObjectType::Repeat: return "repeat";
    case ObjectType::Shape: return kShapes[static_cast<std::size_t>(object.details->parts.get<Shape>().kind)];
    default: return nullptr;
    }
}

} // namespace diorama
