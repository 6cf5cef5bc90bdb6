#pragma once

#include "core/scene/object.h"
#include "core/tiles/tile_cells.h"

namespace diorama {

enum class CellContent : std::uint8_t {
    Tiles,
    Integers ///< For collision and game logic. Only the editor shows them.
};

/// What a number in an integer grid stands for.
struct GridValue {
    TileId value = 1; ///< Zero is an empty cell.
    std::string name;
    Color color;
    bool operator==(const GridValue&) const = default;
};

/// The part of an object of `ObjectType::Tiles`. The object's position, rotation and scale place the grid,
/// and its tint, alpha and scroll factors apply to every tile.
struct TileLayer : TileGrid {
    CellContent content = CellContent::Tiles;
    std::vector<GridValue> values; ///< Of an integer grid.
    TileCells cells;

    /// Null if absent.
    const GridValue* findValue(TileId value) const
    {
        const auto found = std::find_if(values.begin(), values.end(),
                                        [&](const GridValue& entry) { return entry.value == value; });
        return found == values.end() ? nullptr : &*found;
    }
    std::size_t bytesApartFrom(const TileLayer& other) const { return cells.bytesApartFrom(other.cells); }
    bool operator==(const TileLayer&) const = default;
};

inline const TileLayer& tileLayerOf(const Object& object)
{
    return object.details->parts.get<TileLayer>();
}

inline TileLayer& editTileLayer(Object& object)
{
    return object.details.edit().parts.edit<TileLayer>();
}

inline Object makeTileLayer(TileLayer layer)
{
    Object object;
    object.type = ObjectType::Tiles;
    editTileLayer(object) = std::move(layer);
    return object;
}

} // namespace diorama
