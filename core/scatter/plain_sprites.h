#pragma once

#include "core/scene/scene.h"
#include "core/support/progress.h"

namespace diorama {

class ArtLibrary;

/// Every sprite that a scatter makes, edits included, as plain sprites in draw order. May run on any thread.
Result<std::vector<LooseObject>> scatteredSprites(const Scene& scene, ArtLibrary& art, ObjectKey scatter,
                                                  const Progress& progress = {});

/// Puts `sprites` in the scatter's place and returns their keys. If another scatter avoids this one, its area
/// stays behind with no sprites, so that the other does not fill it.
std::vector<ObjectKey> replaceScatter(Scene& scene, ObjectKey scatter, std::span<const LooseObject> sprites);

/// The density, as a rule holds it, that gives the same sprites as the scatter's count.
double equivalentDensity(const Scene& scene, ArtLibrary& art, ObjectKey scatter);

} // namespace diorama
