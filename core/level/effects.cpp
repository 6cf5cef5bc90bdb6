#include "core/level/effects.h"

#include <cmath>

namespace diorama {
namespace {

double greatestPadding(const Effects& effects, const Scope& scope)
{
    double padding = 0;
    for (const std::uint32_t index : sliceOf(effects.order, scope.filters)) {
        const LevelFilter& filter = effects.filters[index];
        if (filter.enabled == 0)
            continue;
        padding += effects.shaders[filter.shader].padding;
        for (const FilterNumber& number : sliceOf(effects.numbers, filter.numbers))
            padding += number.padding *
                       std::min(std::abs(number.base) + number.swing, std::max(-number.least, number.most));
    }
    return padding * scope.mostScale;
}

} // namespace

bool Effects::isActive(int scope) const
{
    return scope >= 0 &&
           std::ranges::any_of(sliceOf(order, scopes[scope].filters),
                               [&](std::uint32_t filter) { return filters[filter].enabled != 0; });
}

EffectReaches::EffectReaches(const Effects& effects)
    : inside(effects.scopes.size()), layers(effects.layers.size()),
      camera(greatestPadding(effects, effects.scopes.front()))
{
    double farthest = 0;
    for (std::size_t index = effects.scopes.size() - 1; index > 0; --index) {
        const Scope& scope = effects.scopes[index];
        const double reach = inside[index] + greatestPadding(effects, scope);
        if (scope.parent >= 0)
            inside[scope.parent] = std::max(inside[scope.parent], reach);
        layers[scope.layer] = std::max(layers[scope.layer], reach);
        farthest = std::max(farthest, reach);
    }
    // What a filter reads must be there as far out as the filter works.
    const std::vector<double> own = layers;
    for (const FilterInput& input : effects.inputs) {
        if (input.layer >= 0)
            layers[input.layer] = own[input.layer] + farthest;
    }
}

Camera cameraOf(const DrawnTexture& texture, Point position)
{
    return {.position = texture.followsCamera != 0 ? position : Point(0),
            .size = texture.size,
            .pan = texture.corner};
}

} // namespace diorama
