#include "core/scene/properties.h"

#include <cmath>

namespace diorama {
namespace {

std::optional<Text> rejectNumber(double number, Range range)
{
    if (range.contains(number))
        return std::nullopt;
    return Text::tr("expected %1 to %2, found %3").arg(range.min).arg(range.max).arg(number);
}

template <class Owner>
std::optional<Text> rejectFields(const Owner& owner)
{
    for (const Property<Owner>& property : propertiesOf<Owner>()) {
        if (std::optional<Text> reason = property.reject(property.get(owner)))
            return reason;
    }
    return std::nullopt;
}

} // namespace

bool PropertyInfo::allowsEase(Ease ease) const
{
    return !shapeOnly || (ease.family != EaseFamily::Gravity && ease.family != EaseFamily::Curve);
}

std::optional<Text> PropertyInfo::reject(const Value& value) const
{
    if (const auto* number = std::get_if<double>(&value)) {
        if (kind == Kind::Integer && *number != std::floor(*number))
            return Text::tr("expected a whole number, found %1").arg(*number);
        return rejectNumber(*number, kind == Kind::Choice ? Range{0, choices.size() - 1.0} : range);
    }
    if (const auto* animated = std::get_if<ChannelValue>(&value)) {
        std::optional<Text> reason = rejectNumber(animated->base, range);
        return reason || !animated->animation ? reason : rejectFields(*animated->animation);
    }
    if (const auto* playback = std::get_if<Playback>(&value))
        return rejectFields(*playback);
    if (const auto* span = std::get_if<Range>(&value)) {
        std::optional<Text> reason = rejectNumber(span->min, range);
        return reason ? reason : rejectNumber(span->max, range);
    }
    if (const auto* ease = std::get_if<Ease>(&value); ease && !allowsEase(*ease))
        return Text::tr("the ease %1 cannot be used here").arg(easeName(*ease));
    return std::nullopt;
}

} // namespace diorama
