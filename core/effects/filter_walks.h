#pragma once

#include "core/effects/filter.h"

namespace diorama {

/// These three take a constant or a changeable owner, and pass on the same.
template <class AFilter, class Visit>
void forEachPictureOf(AFilter& filter, Visit visit)
{
    for (auto& [key, value] : filter.values) {
        if (auto* picture = std::get_if<FilterPicture>(&value))
            visit(*picture);
    }
}

template <class Part, class Visit>
void forEachFilterOf(Part& part, Visit visit)
{
    if constexpr (std::is_same_v<std::remove_const_t<Part>, LayerShader>)
        visit(part.step);
    else
        std::for_each(part.filters.begin(), part.filters.end(), visit);
}

template <class Part, class Visit>
void forEachPictureIn(Part& part, Visit visit)
{
    forEachFilterOf(part, [&](auto& filter) { forEachPictureOf(filter, visit); });
}

template <class Visit>
void forEachFilterIn(const Parts& parts, Visit visit)
{
    if (const auto* shader = parts.find<LayerShader>())
        visit(shader->step);
    forEachFilterOf(parts.get<FilterStack>(), visit);
}

} // namespace diorama
