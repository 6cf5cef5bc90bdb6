#pragma once

#include "core/physics/body.h"
#include "core/physics/polygons.h"
#include "core/tiles/tile_layer.h"

#include <functional>

namespace diorama {

struct SceneSettings;
struct Sheet;

/// A texture's art, or null.
using SheetFinder = std::function<const Sheet*(Symbol texture)>;

/// In the tile layer's own pixels.
struct TileSolids {
    std::vector<Ring> rings;
    std::vector<std::vector<Point>> lines; ///< From the tiles' open shapes.
};

enum class TileMerging : std::uint8_t {
    Outlines, ///< The borders of all that is solid, holes included, with no inner edges.
    Pieces    ///< Polygons that cover it, for what needs a mass or an inside.
};

/// What a `BodyShapeType::Tiles` makes solid, in all the layer or only `within` some cells.
TileSolids tileSolids(const SceneSettings& scene, const TileLayer& layer, const BodyShape& shape,
                      const SheetFinder& sheets, TileMerging merging, std::optional<CellBox> within = {});

} // namespace diorama
