#pragma once

#include "app/widgets/property_form.h"

namespace diorama {

/// A property taken apart into ones that each fit a control.
struct PropertyParts {
    /// The property itself, a channel's base number, or a frame animation's name.
    FormProperty main;
    /// Whether a channel is animated.
    std::optional<FormProperty> animated;
    /// The rows of the channel's animation or of the playback, which apply only to owners that have one.
    std::vector<FormProperty> nested;
};

/// Gives the gravity that a new Gravity animation should be thrown against.
using Gravity = std::function<double()>;

PropertyParts takeApart(const FormProperty& property, const Gravity& gravity);

} // namespace diorama
