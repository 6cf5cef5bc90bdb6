#include "core/art/pack.h"
#include "core/art/picture.h"
#include "core/scene/property_rows.h"

namespace diorama {

template <>
PropertyTable<PackOptions> propertiesOf()
{
    static const Text frames = Text::tr("Frames");
    static const Text pages = Text::tr("Pages");
    static const std::vector<Property<PackOptions>> rows{
        fieldRow<&PackOptions::trim>({"trim", Text::tr("Trim"),
                                      Text::tr("Leave out each frame's transparent border."), frames,
                                      Kind::Flag}),
        fieldRow<&PackOptions::rotate>(
            {"rotate", Text::tr("Rotate"),
             Text::tr("Turn frames where that saves room. Phaser draws such frames on their sides."), frames,
             Kind::Flag}),
        fieldRow<&PackOptions::merge>({"merge", Text::tr("Merge duplicates"),
                                       Text::tr("Store equal frames once."), frames, Kind::Flag}),
        fieldRow<&PackOptions::keepExtensions>({"keep-extensions", Text::tr("Keep extensions"),
                                                Text::tr("Name a frame \"hero.png\" and not \"hero\"."),
                                                frames, Kind::Flag}),
        fieldRow<&PackOptions::padding>({"padding",
                                         Text::tr("Padding"),
                                         Text::tr("Clear pixels between frames."),
                                         pages,
                                         Kind::Integer,
                                         Unit::Pixels,
                                         {0, 256}}),
        fieldRow<&PackOptions::extrude>(
            {"extrude",
             Text::tr("Extrude"),
             Text::tr("How often each frame's edge pixels are repeated around it."),
             pages,
             Kind::Integer,
             Unit::Pixels,
             {0, 256}}),
        fieldRow<&PackOptions::maxSize>(
            {"max-size",
             Text::tr("Largest side"),
             Text::tr("Frames that do not fit a page this wide and high go onto further pages."),
             pages,
             Kind::Integer,
             Unit::Pixels,
             {1, kMaxPictureSide}}),
        fieldRow<&PackOptions::powerOfTwo>({"power-of-two", Text::tr("Power of two"),
                                            Text::tr("Round each page's sides up to a power of two."), pages,
                                            Kind::Flag}),
    };
    return rows;
}

} // namespace diorama
