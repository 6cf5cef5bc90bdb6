#pragma once

#include "core/level/level.h"
#include "core/text/glyph_ink.h"

#include <map>

namespace diorama {

class ArtLibrary;

/// A picture on one of a level's pages.
struct ArtPlace {
    int page = 0;
    Box source;
};

/// The pictures that the bake makes itself: letters, plain colours, and parts of frames. They share a few
/// pages, and a page is replaced only when something new is put on it.
class MadeArt {
public:
    /// What lies around a picture, for filters to sample.
    enum class Rim : std::uint8_t { Clear, Edge, FarSide };

    struct Glyph {
        ArtPlace place;
        Box quad; ///< In pixels from the pen. Empty for a space.
    };

    MadeArt(ArtLibrary& art, Level& level) : art_(art), level_(level) {}

    /// Call before each bake. True if text that was baked before would now look different.
    bool update(bool pixelArt);
    /// Of all its pages, which never shrink.
    std::size_t bytes() const { return bytes_; }
    const Page& page(int index) const { return *level_.pages[index]; }

    FontResult font(const std::string& path);
    const Glyph& glyph(const std::shared_ptr<const Font>& font, const FontStyle& style, std::uint32_t glyph,
                       const GlyphInk& ink);
    /// Its source is a single point.
    ArtPlace swatch(Color color);
    /// `area` is in pixels of the untrimmed frame.
    ArtPlace cut(Address frame, const Box& area, Rim across, Rim down);
    /// `picture` is premultiplied. Equal ones share a place.
    ArtPlace whole(const Picture& picture, TextureFilter filter);

    /// For a target that draws only whole pictures: each object then becomes one sprite. Set it before
    /// baking.
    bool flattens = false;

private:
    /// A page that is being filled, row by row.
    struct OpenPage {
        std::shared_ptr<Page> page;
        int index = 0;
        std::vector<PixelRect> rows; ///< What is taken of each.
    };

    ArtPlace add(const Picture& picture, TextureFilter filter, Rim across, Rim down);
    static std::optional<glm::ivec2> takeRoom(OpenPage& open, glm::ivec2 size);
    OpenPage newPage(glm::ivec2 size, TextureFilter filter);

    ArtLibrary& art_;
    Level& level_;
    bool pixelArt_ = false;
    std::size_t bytes_ = 0;
    std::array<OpenPage, 2> open_; ///< By filter.
    std::map<std::string, FontResult> fonts_;
    std::map<std::tuple<std::shared_ptr<const Font>, FontStyle, std::uint32_t, std::uint32_t, bool, double>,
             Glyph>
        glyphs_;
    std::map<std::uint32_t, ArtPlace> swatches_;
    std::map<std::tuple<Address, PixelRect, Rim, Rim>, ArtPlace> cuts_;
    std::map<std::tuple<std::uint64_t, PixelRect, TextureFilter>, ArtPlace> wholes_; ///< By checksum.
};

} // namespace diorama
