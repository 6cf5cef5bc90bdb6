#pragma once

#include "core/art/file_stamp.h"
#include "core/art/picture.h"
#include "core/level/letters.h"

#include <memory>
#include <optional>

namespace diorama {

/// All that decides how a font's letters look and advance.
struct FontStyle {
    double size = 0;    ///< Pixels to the em.
    int resolution = 1; ///< Texels to a pixel, where the font can choose.
    bool crisp = false;
    bool bold = false;
    bool italic = false;
    auto operator<=>(const FontStyle&) const = default;
};

/// In pixels. The last three are measured down from the baseline.
struct FontMetrics {
    double ascent = 0;
    double lineHeight = 0;
    double ruleThickness = 1;
    double underline = 0;
    double strikeout = 0;
};

struct Shaping {
    bool kerning = true;
    bool ligatures = true;
};

struct ShapedGlyph {
    std::uint32_t glyph = 0;
    std::uint32_t cluster = 0; ///< Where in the text its letter starts, in bytes.
    double advance = 0;
    Point offset{0};
    bool missing = false;
};

struct GlyphPicture {
    Picture picture;  ///< Premultiplied.
    Point corner{0};  ///< Its top left, in texels from the pen on the baseline.
    double texel = 1; ///< Pixels to a texel.
};

/// Safe to use from several threads.
class Font {
public:
    virtual ~Font() = default;

    /// The size that its letters were drawn at, if they are pictures.
    virtual std::optional<double> ownSize() const { return std::nullopt; }
    virtual FontMetrics metrics(const FontStyle& style) const = 0;
    /// One line of UTF-8, from left to right.
    virtual std::vector<ShapedGlyph> shape(std::string_view text, const FontStyle& style,
                                           Shaping shaping) const = 0;
    virtual GlyphPicture draw(std::uint32_t glyph, const FontStyle& style) const = 0;
};

using FontResult = Result<std::shared_ptr<const Font>>;

/// DejaVu Sans.
std::shared_ptr<const Font> builtInFont();
/// TrueType or OpenType. The error names no file.
FontResult decodeOutlineFont(std::string bytes);
/// A BMFont description, text or XML, that lies at `path`. Adds each picture to `files` before reading it.
FontResult decodeBitmapFont(std::string_view bytes, const std::filesystem::path& path,
                            std::vector<FileStamp>& files);

} // namespace diorama
