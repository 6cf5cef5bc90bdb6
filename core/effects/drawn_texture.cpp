#include "core/effects/drawn_texture.h"

#include "core/level/effects.h"
#include "core/scene/property_rows.h"

namespace diorama {

template <>
PropertyTable<TextureDrawing> propertiesOf()
{
    static const Text section = Text::tr("Drawn from the scene");
    static const Text place = Text::tr("The top left of the part of the scene that it shows.");
    static const Text size =
        Text::tr("The size of that part. The texture's scale gives its pixels for each unit.");
    constexpr Range kPlaces{-1e8, 1e8};
    constexpr Range kSides{1, kMaxDrawnSide};
    static const std::vector<Property<TextureDrawing>> rows{
        fieldRow<&TextureDrawing::x>(
            {"x", Text::tr("Left"), place, section, Kind::Number, Unit::Pixels, kPlaces}),
        fieldRow<&TextureDrawing::y>(
            {"y", Text::tr("Top"), place, section, Kind::Number, Unit::Pixels, kPlaces}),
        fieldRow<&TextureDrawing::width>(
            {"width", Text::tr("Width"), size, section, Kind::Integer, Unit::Pixels, kSides}),
        fieldRow<&TextureDrawing::height>(
            {"height", Text::tr("Height"), size, section, Kind::Integer, Unit::Pixels, kSides}),
        fieldRow<&TextureDrawing::live>({"live", Text::tr("Every frame"),
                                         Text::tr("Otherwise it is drawn once, as it is at time zero."),
                                         section, Kind::Flag}),
        fieldRow<&TextureDrawing::followsCamera>({"followsCamera", Text::tr("Follow camera"),
                                                  Text::tr("The part moves with the camera, as a reflection "
                                                           "needs. Give its sprites a scroll factor of 0."),
                                                  section, Kind::Flag},
                                                 [](const TextureDrawing& drawing) { return drawing.live; }),
        fieldRow<&TextureDrawing::hidesObject>(
            {"hidesObject", Text::tr("Hide original"), Text::tr("The object shows only in the texture."),
             section, Kind::Flag},
            [](const TextureDrawing& drawing) { return drawing.object != ObjectId{}; }),
    };
    return rows;
}

Sheet standInSheet(const Texture& texture)
{
    constexpr int kSide = 16;
    auto page = std::make_shared<Page>(Page{kSide, kSide, texture.filter});
    for (int at = 0; at < kSide * kSide; ++at) {
        const Color color = (at % kSide + at / kSide) / 4 % 2 == 0 ? Color{84, 110, 150} : Color{62, 82, 116};
        page->pixels.insert(page->pixels.end(), {color.r, color.g, color.b, color.a});
    }
    // A framebuffer's first row is its lowest.
    const Point size(texture.drawing->width, texture.drawing->height);
    const FrameShape shape{.source = {{0, kSide}, {kSide, 0}}, .quad = {Point(0), size}, .size = size};
    return {.pages = {std::move(page)}, .frames = {{{}, shape}}, .frameIndex = {{Symbol().index(), 0}}};
}

} // namespace diorama
