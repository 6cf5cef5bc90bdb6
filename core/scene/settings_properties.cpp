#include "core/scene/properties.h"
#include "core/scene/property_rows.h"

namespace diorama {

template <>
PropertyTable<LayerSettings> propertiesOf()
{
    using L = LayerSettings;
    static const Text layer = Text::tr("Layer");
    static const Text scrollHelp = Text::tr("Multiplies the scroll factor of everything in the layer.");
    static const std::vector<Property<L>> rows{
        fieldRow<&L::name>(
            {"name", Text::tr("Name"), Text::tr("What a game finds it by."), layer, Kind::Name}),
        fieldRow<&L::type>({"type",
                            Text::tr("Type"),
                            Text::tr("GPU suits scenery; batch suits what a game changes every frame."),
                            layer,
                            Kind::Choice,
                            Unit::None,
                            {},
                            {{"gpu", Text::tr("GPU")}, {"batch", Text::tr("Batch")}}}),
        fieldRow<&L::texture>({"texture", Text::tr("Texture"), Text::tr("For the sprites that name none."),
                               layer, Kind::TextureName}),
        fieldRow<&L::blend>({"blend",
                             Text::tr("Blend"),
                             Text::tr("How its sprites combine with what is behind them."),
                             layer,
                             Kind::Choice,
                             Unit::None,
                             {},
                             {{"normal", Text::tr("Normal")},
                              {"add", Text::tr("Add")},
                              {"multiply", Text::tr("Multiply")},
                              {"screen", Text::tr("Screen")}}}),
        fieldRow<&L::alpha>({"alpha",
                             Text::tr("Opacity"),
                             Text::tr("Multiplies the opacity of each sprite."),
                             layer,
                             Kind::Number,
                             Unit::Factor,
                             {0, 1}}),
        fieldRow<&L::sort>({"sort",
                            Text::tr("Sort"),
                            Text::tr("Draw in list order, or lower feet in front."),
                            layer,
                            Kind::Choice,
                            Unit::None,
                            {},
                            {{"order", Text::tr("List order")}, {"y", Text::tr("By Y")}}}),
        fieldRow<&L::gravity>({"gravity",
                               Text::tr("Gravity"),
                               Text::tr("For Gravity animations, in pixels a second squared."),
                               layer,
                               Kind::Number,
                               Unit::None,
                               {-1e9, 1e9}}),
        fieldRow<&L::scrollFactorX>({"scrollFactorX",
                                     Text::tr("Scroll X"),
                                     scrollHelp,
                                     layer,
                                     Kind::Number,
                                     Unit::Factor,
                                     {-1000, 1000}}),
        fieldRow<&L::scrollFactorY>({"scrollFactorY",
                                     Text::tr("Scroll Y"),
                                     scrollHelp,
                                     layer,
                                     Kind::Number,
                                     Unit::Factor,
                                     {-1000, 1000}}),
        fieldRow<&L::visible>({"visible", Text::tr("Visible"),
                               Text::tr("A hidden layer is exported but not drawn."), layer, Kind::Flag}),
        fieldRow<&L::locked>({"locked", Text::tr("Locked"),
                              Text::tr("Nothing in a locked layer can be picked in the viewport."), layer,
                              Kind::Flag}),
    };
    return rows;
}

template <>
PropertyTable<View> propertiesOf()
{
    static const Text view = Text::tr("Game view");
    static const std::vector<Property<View>> rows{
        fieldRow<&View::width>({"width",
                                Text::tr("Width"),
                                Text::tr("The width of the player's window."),
                                view,
                                Kind::Integer,
                                Unit::Pixels,
                                {1, 16384}}),
        fieldRow<&View::height>({"height",
                                 Text::tr("Height"),
                                 Text::tr("The height of the player's window."),
                                 view,
                                 Kind::Integer,
                                 Unit::Pixels,
                                 {1, 16384}}),
        fieldRow<&View::background>({"background", Text::tr("Background"),
                                     Text::tr("The colour behind every layer."), view, Kind::ColorAlpha}),
        fieldRow<&View::pixelArt>(
            {"pixelArt", Text::tr("Pixel art"),
             Text::tr("Keeps pixels sharp and still: nearest filtering, and sprites on whole pixels."), view,
             Kind::Flag}),
    };
    return rows;
}

template <>
PropertyTable<Guide> propertiesOf()
{
    static const std::vector<Property<Guide>> rows{
        fieldRow<&Guide::axis>({"axis",
                                Text::tr("Axis"),
                                Text::tr("The axis that its position is measured on."),
                                {},
                                Kind::Choice,
                                Unit::None,
                                {},
                                {{"x", Text::tr("X")}, {"y", Text::tr("Y")}}}),
        fieldRow<&Guide::position>({"position",
                                    Text::tr("Position"),
                                    Text::tr("Where it crosses that axis."),
                                    {},
                                    Kind::Number,
                                    Unit::Pixels,
                                    {-1e9, 1e9}}),
    };
    return rows;
}

template <>
PropertyTable<ExportTarget> propertiesOf()
{
    static const Text section = Text::tr("Export");
    static const std::vector<Property<ExportTarget>> rows{
        fieldRow<&ExportTarget::language>(
            {"to",
             Text::tr("Target"),
             Text::tr("What the game is written in."),
             section,
             Kind::Choice,
             Unit::None,
             {},
             {{"cpp", Text::tr("C++")}, {"lua", Text::tr("Lua (LÖVE)")}, {"phaser", Text::tr("Phaser")}}}),
        fieldRow<&ExportTarget::folder>(
            {"folder", Text::tr("Folder"), Text::tr("Where the export is written."), section, Kind::Path}),
        fieldRow<&ExportTarget::pictures>({"pictures",
                                           Text::tr("Pictures"),
                                           Text::tr("The format of the exported textures."),
                                           section,
                                           Kind::Choice,
                                           Unit::None,
                                           {},
                                           {{"png", Text::tr("PNG")},
                                            {"bc3", Text::tr("BC3 (desktop GPUs)")},
                                            {"astc", Text::tr("ASTC (mobile GPUs)")}}}),
        fieldRow<&ExportTarget::pack>({"pack", Text::tr("Pack textures"),
                                       Text::tr("Puts the frames of all textures on shared pages."), section,
                                       Kind::Flag}),
    };
    return rows;
}

} // namespace diorama
