#pragma once

#include "core/scene/scatter.h"
#include "core/scene/scene.h"

namespace diorama {

class OpenScene;
class Workbench;

/// Ascending by key.
std::vector<ObjectKey> selectedScatters(const OpenScene& open);
/// The scatter that is selected alone, or whose instances are; otherwise none. Costs nothing at any size.
ObjectKey soleScatter(const OpenScene& open);
/// False if it, a group around it or its layer is locked or hidden.
bool isEditable(const Scene& scene, ObjectKey key);

/// Sprites of the frames chosen in the asset browser, or else of a first frame. With none to be had, it says
/// so in the status bar.
std::vector<Object> chosenSprites(Workbench& workbench, OpenScene& open);
/// The density at which copies of one of `chosenSprites` would about fill the ground.
double sideBySideDensity(OpenScene& open, const Object& sprite);
/// Adds a scatter of the chosen frames to the active layer, dense enough to look filled. `area` is in the
/// layer's coordinates and `sprites` comes from `chosenSprites`.
ObjectKey addScatter(OpenScene& open, Scene& scene, const ScatterArea& area, std::span<const Object> sprites);

std::uint32_t randomSeed();

} // namespace diorama
