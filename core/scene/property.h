#pragma once

#include "core/scene/object.h"
#include "core/support/text.h"

#include <span>
#include <variant>

namespace diorama {

/// From `min` to `max`, both included.
struct Range {
    double min = -1e12;
    double max = 1e12;
    bool contains(double value) const { return value >= min && value <= max; }
    bool operator==(const Range&) const = default;
};

/// Any property's value. `std::monostate` is an optional property that is unset.
using Value =
    std::variant<std::monostate, bool, double, std::string, Color, Ease, ChannelValue, Playback, Range>;

/// Says which alternative of `Value` a property holds, how it is saved and what edits it.
enum class Kind : std::uint8_t {
    Flag,        ///< bool
    Number,      ///< double
    Integer,     ///< double, whole
    Choice,      ///< double, an index into `choices`; saved as the choice's key
    Name,        ///< string
    Path,        ///< string, absolute; saved relative to the scene
    TextureName, ///< string
    FrameName,   ///< string
    MotionName,  ///< string
    Color,       ///< Color, opaque
    ColorAlpha,  ///< Color
    Ease,        ///< Ease
    Channel,     ///< ChannelValue
    Playback,    ///< Playback
    Range,       ///< Range; saved as [min, max], or one number where they are equal
};

enum class Unit : std::uint8_t { None, Pixels, Radians, Milliseconds, Factor };

struct Choice {
    const char* key;
    Text label;
};

/// The part of a property that does not depend on what owns it.
struct PropertyInfo {
    const char* key = nullptr; ///< Name in JSON; renaming needs a migration.
    Text label;
    Text help;    ///< One sentence, for tooltips and the schema.
    Text section; ///< The inspector's heading. Empty keeps the row out of the inspector.
    Kind kind{};
    Unit unit = Unit::None;
    Range range;
    std::vector<Choice> choices;
    bool optional = false;
    Channel channel{};      ///< For `Kind::Channel`.
    bool shapeOnly = false; ///< For `Kind::Ease`: Gravity and Curve will not do.
    bool multiline = false; ///< For `Kind::Name`.
    Text fileFilter;        ///< For `Kind::Path`, as a file dialog takes it: "Fonts (*.ttf *.fnt)".

    bool allowsEase(Ease ease) const;
    /// Why `value` will not do, or nothing if it will. Loading and editing both ask.
    std::optional<Text> reject(const Value& value) const;
};

/// One row of a property table. The tables drive the file, validation, the inspector and tests.
template <class Owner>
struct Property : PropertyInfo {
    Value (*get)(const Owner&) = nullptr;
    void (*set)(Owner&, const Value&) = nullptr;
    /// Whether the property means anything for this owner. Null is always.
    bool (*relevant)(const Owner&) = nullptr;

    bool appliesTo(const Owner& owner) const { return !relevant || relevant(owner); }
    Value defaultValue() const { return get(Owner{}); }
};

template <class Owner>
using PropertyTable = std::span<const Property<Owner>>;

/// The table of `Owner`. See properties.h for the owners that have one.
template <class Owner>
PropertyTable<Owner> propertiesOf();

/// Null if there is none.
template <class Owner>
const Property<Owner>* findProperty(std::string_view key)
{
    for (const Property<Owner>& property : propertiesOf<Owner>()) {
        if (key == property.key)
            return &property;
    }
    return nullptr;
}

} // namespace diorama
