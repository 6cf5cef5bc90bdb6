#pragma once

#include "core/tiles/tileset.h"

namespace diorama {

class ArtLibrary;

/// Polygons around what is opaque in the picture.
std::vector<TileShape> tracedTile(const SceneSettings& scene, ArtLibrary& art, TilePicture picture);

} // namespace diorama
