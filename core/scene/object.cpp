#include "core/scene/object.h"

#include "core/scene/scatter.h"

#include <charconv>
#include <cmath>

namespace diorama {
namespace {

template <class AnyObject, class Visit>
auto visitBase(AnyObject& object, Channel channel, Visit visit)
{
    switch (channel) {
    case Channel::X: return visit(object.x);
    case Channel::Y: return visit(object.y);
    case Channel::Rotation: return visit(object.rotation);
    case Channel::ScaleX: return visit(object.scaleX);
    case Channel::ScaleY: return visit(object.scaleY);
    case Channel::Alpha: return visit(object.alpha);
    case Channel::TintBlend: return visit(object.tintBlend);
    case Channel::Bend: break;
    }
    return visit(object.bend);
}

} // namespace

Details::Details() = default;
Details::Details(const Details&) = default;
Details& Details::operator=(const Details&) = default;
Details::~Details() = default;
bool Details::operator==(const Details&) const = default;

double Object::base(Channel channel) const
{
    return visitBase(*this, channel, []<class Number>(Number field) -> double {
        if constexpr (std::is_same_v<Number, float>)
            return widen(field);
        return field;
    });
}

void Object::setBase(Channel channel, double value)
{
    visitBase(*this, channel, [&]<class Number>(Number& field) { field = static_cast<Number>(value); });
}

ChannelValue Object::channel(Channel channel) const
{
    const Track* track = animations->find(channel);
    return {base(channel), track ? std::optional(track->animation) : std::nullopt};
}

void Object::setChannel(Channel channel, const ChannelValue& value)
{
    setBase(channel, value.base);
    const Track* track = animations->find(channel);
    if (track ? value.animation == track->animation : !value.animation)
        return;
    animations.edit().set(channel, value.animation);
    if (animations->tracks.empty())
        animations = {};
}

double widen(float value)
{
    // Most values have few decimals, and finding those takes no text. Floats under 1,000 lie closer than
    // 1e-4.
    if (const double rounded = std::rint(value * 1e4) / 1e4;
        std::abs(value) < 1000 && static_cast<float>(rounded) == value)
        return rounded;
    std::array<char, 32> digits{};
    double result = value;
    std::from_chars(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr,
                    result);
    return result;
}

} // namespace diorama
