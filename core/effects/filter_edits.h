#pragma once

#include "core/effects/filter.h"
#include "core/scene/scene.h"

#include <functional>

namespace diorama {

/// Where a list of filters is: on an object, else on a layer, else on the camera.
struct FilterPlace {
    ObjectKey object{};
    LayerKey layer{};
    bool step = false; ///< The layer's shader, as a list of one at most.
};

/// The next edit invalidates it. Empty if the place has gone.
std::span<const Filter> filtersAt(const Scene& scene, FilterPlace place);
/// Leaves no part behind where no filter is left, and drops those past the limit.
void editFilters(Scene& scene, FilterPlace place, const std::function<void(std::vector<Filter>&)>& edit);

/// The filters and the textures that draw it follow.
void renameLayer(Scene& scene, LayerKey layer, const std::string& name);

/// Returns its name, which is made from `wanted`.
std::string addDrawnTexture(Scene& scene, const std::string& wanted, const TextureDrawing& drawing);

} // namespace diorama
