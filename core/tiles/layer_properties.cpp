#include "core/scene/property_rows.h"
#include "core/tiles/tile_properties.h"

namespace diorama {

namespace {

constexpr Range kCellSides{1, 16384};
constexpr Range kSkews{-16384, 16384};
constexpr Range kPlaces{-1e9, 1e9};
constexpr Range kSizes{0, 2e9};

bool staggers(const TileLayer& layer)
{
    return layer.staggers();
}

bool isHexagonal(const TileLayer& layer)
{
    return layer.orientation == Orientation::Hexagonal;
}

bool isOblique(const TileLayer& layer)
{
    return layer.orientation == Orientation::Oblique;
}

bool hasOrder(const TileLayer& layer)
{
    return layer.content == CellContent::Tiles &&
           (layer.orientation == Orientation::Orthogonal || isOblique(layer));
}

} // namespace

template <>
PropertyTable<TileLayer> propertiesOf()
{
    static const Text section = Text::tr("Grid");
    static const std::vector<Property<TileLayer>> rows{
        fieldRow<&TileLayer::content, TileLayer>(
            {"content",
             Text::tr("Holds"),
             Text::tr(
                 "Tiles are drawn. Integers are for collision and game logic, and show only in the editor."),
             {},
             Kind::Choice,
             Unit::None,
             {},
             {{"tiles", Text::tr("Tiles")}, {"integers", Text::tr("Integers")}}}),
        fieldRow<&TileLayer::orientation, TileLayer>(
            {"orientation",
             Text::tr("Orientation"),
             Text::tr("The shape of the cells, and how they lie together."),
             section,
             Kind::Choice,
             Unit::None,
             {},
             {{"orthogonal", Text::tr("Orthogonal")},
              {"isometric", Text::tr("Isometric")},
              {"staggered", Text::tr("Staggered")},
              {"hexagonal", Text::tr("Hexagonal")},
              {"oblique", Text::tr("Oblique")}}}),
        fieldRow<&TileLayer::cellWidth, TileLayer>({"cellWidth", Text::tr("Cell width"),
                                                    Text::tr("The width of one cell."), section,
                                                    Kind::Integer, Unit::Pixels, kCellSides}),
        fieldRow<&TileLayer::cellHeight, TileLayer>({"cellHeight", Text::tr("Cell height"),
                                                     Text::tr("The height of one cell."), section,
                                                     Kind::Integer, Unit::Pixels, kCellSides}),
        fieldRow<&TileLayer::staggerAxis, TileLayer>(
            {"staggerAxis",
             Text::tr("Stagger"),
             Text::tr("Whether every other column is moved down, or every other row right."),
             section,
             Kind::Choice,
             Unit::None,
             {},
             {{"x", Text::tr("Columns")}, {"y", Text::tr("Rows")}}},
            staggers),
        fieldRow<&TileLayer::staggerIndex, TileLayer>(
            {"staggerIndex",
             Text::tr("Moved"),
             Text::tr("Which rows or columns are moved."),
             section,
             Kind::Choice,
             Unit::None,
             {},
             {{"odd", Text::tr("Odd")}, {"even", Text::tr("Even")}}},
            staggers),
        fieldRow<&TileLayer::sideLength, TileLayer>(
            {"sideLength",
             Text::tr("Side length"),
             Text::tr("The length of the hexagon's two sides that run along the stagger axis."),
             section,
             Kind::Integer,
             Unit::Pixels,
             {0, 16384}},
            isHexagonal),
        fieldRow<&TileLayer::skewX, TileLayer>({"skewX", Text::tr("Skew X"),
                                                Text::tr("How far each row lies right of the one above."),
                                                section, Kind::Integer, Unit::Pixels, kSkews},
                                               isOblique),
        fieldRow<&TileLayer::skewY, TileLayer>({"skewY", Text::tr("Skew Y"),
                                                Text::tr("How far each column lies below the one before."),
                                                section, Kind::Integer, Unit::Pixels, kSkews},
                                               isOblique),
        fieldRow<&TileLayer::order, TileLayer>(
            {"order",
             Text::tr("Draw order"),
             Text::tr("Which way tiles are laid down, and so which of two that overlap is in front."),
             section,
             Kind::Choice,
             Unit::None,
             {},
             {{"rightDown", Text::tr("Right, down")},
              {"rightUp", Text::tr("Right, up")},
              {"leftDown", Text::tr("Left, down")},
              {"leftUp", Text::tr("Left, up")}}},
            hasOrder),
    };
    return rows;
}

template <>
PropertyTable<GridValue> propertiesOf()
{
    static const Text section = Text::tr("Value");
    static const std::vector<Property<GridValue>> rows{
        fieldRow<&GridValue::value>({"value",
                                     Text::tr("Number"),
                                     Text::tr("What a game reads from the cell."),
                                     section,
                                     Kind::Integer,
                                     Unit::None,
                                     {1, kMaxTileId}}),
        fieldRow<&GridValue::name>(
            {"name", Text::tr("Name"), Text::tr("What the number stands for."), section, Kind::Name}),
        fieldRow<&GridValue::color>(
            {"color", Text::tr("Colour"), Text::tr("How the editor shows it."), section, Kind::Color}),
    };
    return rows;
}

template <>
PropertyTable<SceneBounds> propertiesOf()
{
    static const Text section = Text::tr("Bounds");
    static const std::vector<Property<SceneBounds>> rows{
        fieldRow<&SceneBounds::x>({"x", Text::tr("Left"), Text::tr("The left edge of the scene's extent."),
                                   section, Kind::Number, Unit::Pixels, kPlaces}),
        fieldRow<&SceneBounds::y>({"y", Text::tr("Top"), Text::tr("The top edge of the scene's extent."),
                                   section, Kind::Number, Unit::Pixels, kPlaces}),
        fieldRow<&SceneBounds::width>({"width", Text::tr("Width"),
                                       Text::tr("The width of the scene's extent."), section, Kind::Number,
                                       Unit::Pixels, kSizes}),
        fieldRow<&SceneBounds::height>({"height", Text::tr("Height"),
                                        Text::tr("The height of the scene's extent."), section, Kind::Number,
                                        Unit::Pixels, kSizes}),
        fieldRow<&SceneBounds::cameraX>(
            {"cameraX", Text::tr("Camera X"),
             Text::tr("The camera at which layers of every scroll factor line up."), section, Kind::Number,
             Unit::Pixels, kPlaces}),
        fieldRow<&SceneBounds::cameraY>(
            {"cameraY", Text::tr("Camera Y"),
             Text::tr("The camera at which layers of every scroll factor line up."), section, Kind::Number,
             Unit::Pixels, kPlaces}),
    };
    return rows;
}

} // namespace diorama
