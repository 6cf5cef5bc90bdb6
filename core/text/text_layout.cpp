#include "core/text/text_layout.h"

#include <linebreak.h>

#include <cmath>

namespace diorama {
namespace {

/// Larger letters are drawn at a lower resolution than was asked for.
constexpr double kLargestDrawnEm = 512;
constexpr double kWidestDrawnOutline = 64;
constexpr std::size_t kMostMissingBytes = 40;

struct Row {
    std::string_view text;
    bool wrapped = false;
    std::vector<ShapedGlyph> glyphs;
    double width = 0;
};

std::string withPlainSpaces(std::string_view text)
{
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '\t')
            plain += "    ";
        else if (text[at] != '\r')
            plain += text[at];
        else if (!text.substr(at).starts_with("\r\n"))
            plain += '\n';
    }
    return plain;
}

class Typesetter {
public:
    Typesetter(const TextBlock& text, const Font& font, const FontStyle& style)
        : text_(text), font_(font), style_(style), string_(withPlainSpaces(text.string))
    {
    }

    TextLayout layOut()
    {
        for (std::size_t from = 0, to = 0; to != std::string::npos; from = to + 1) {
            to = string_.find('\n', from);
            addParagraph(std::string_view(string_).substr(from, to - from));
        }
        const FontMetrics metrics = font_.metrics(style_);
        const double step = metrics.lineHeight + text_.lineSpacing;
        const Point padding(text_.paddingX, text_.paddingY);
        const Point needed(std::ranges::max_element(rows_, {}, &Row::width)->width,
                           std::max(0.0, metrics.lineHeight + step * static_cast<double>(rows_.size() - 1)));
        layout_.size = {text_.width.value_or(std::ceil(needed.x) + 2 * padding.x),
                        text_.height.value_or(std::ceil(needed.y) + 2 * padding.y)};
        const Point room = layout_.size - 2.0 * padding;
        double baseline = padding.y + std::floor((room.y - needed.y) * alignmentOf(text_).y) + metrics.ascent;
        for (const Row& row : rows_) {
            place(row, room.x, baseline);
            baseline += step;
        }
        return std::move(layout_);
    }

private:
    /// With the letter spacing, which follows every letter.
    std::vector<ShapedGlyph> shaped(std::string_view text) const
    {
        std::vector<ShapedGlyph> glyphs = font_.shape(text, style_, shapingOf(text_));
        for (std::size_t index = 0; index < glyphs.size(); ++index) {
            if (index + 1 == glyphs.size() || glyphs[index + 1].cluster != glyphs[index].cluster)
                glyphs[index].advance += text_.letterSpacing;
        }
        return glyphs;
    }

    void addRow(std::string_view text, bool wrapped)
    {
        Row row{wrapped ? text.substr(0, text.find_last_not_of(' ') + 1) : text, wrapped};
        row.glyphs = shaped(row.text);
        for (const ShapedGlyph& glyph : row.glyphs)
            row.width += glyph.advance;
        row.width = std::max(0.0, row.width - (row.glyphs.empty() ? 0 : text_.letterSpacing));
        rows_.push_back(std::move(row));
    }

    /// Breaks where Unicode allows, and inside a word that is wider than the box.
    void addParagraph(std::string_view paragraph)
    {
        if (!text_.wrap || !text_.width || paragraph.empty())
            return addRow(paragraph, false);
        std::vector<double> advances(paragraph.size());
        for (const ShapedGlyph& glyph : shaped(paragraph))
            advances[glyph.cluster] += glyph.advance;
        std::string breaks(paragraph.size(), 0);
        set_linebreaks_utf8(reinterpret_cast<const utf8_t*>(paragraph.data()), paragraph.size(), "",
                            breaks.data());

        const double room = *text_.width - 2 * text_.paddingX + text_.letterSpacing + 1e-6;
        std::size_t start = 0;
        std::size_t chance = 0;
        double width = 0;
        for (std::size_t at = 0; at < paragraph.size();) {
            width += advances[at];
            if (width > room && at > start && advances[at] > 0 && paragraph[at] != ' ') {
                at = chance > start ? chance : at;
                addRow(paragraph.substr(start, at - start), true);
                start = at;
                width = 0;
            } else if (breaks[at++] <= LINEBREAK_ALLOWBREAK) {
                chance = at;
            }
        }
        addRow(paragraph.substr(start), false);
    }

    void place(const Row& row, double room, double baseline)
    {
        const auto spaces = static_cast<double>(std::ranges::count(row.text, ' '));
        const bool justified = text_.align == TextAlign::Justify && row.wrapped && spaces > 0;
        const double stretch = justified ? (room - row.width) / spaces : 0;
        Point pen(text_.paddingX + std::floor((room - row.width) * alignmentOf(text_).x + 1e-6), baseline);
        layout_.lines.push_back({pen, justified ? room : row.width});
        for (const ShapedGlyph& glyph : row.glyphs) {
            const Point at = pen + glyph.offset;
            layout_.glyphs.push_back(
                {glyph.glyph, style_.crisp ? Point(std::round(at.x), std::round(at.y)) : at});
            pen.x += glyph.advance + (row.text[glyph.cluster] == ' ' ? stretch : 0);
            if (glyph.missing)
                noteMissing(row.text.substr(glyph.cluster));
        }
    }

    void noteMissing(std::string_view text)
    {
        std::size_t end = 0;
        nextLetter(text, end);
        const std::string_view letter = text.substr(0, end);
        if (layout_.missing.size() < kMostMissingBytes && layout_.missing.find(letter) == std::string::npos)
            layout_.missing += letter;
    }

    const TextBlock& text_;
    const Font& font_;
    FontStyle style_;
    std::string string_;
    std::vector<Row> rows_;
    TextLayout layout_;
};

} // namespace

FontStyle styleOf(const TextBlock& text, const Font& font, bool pixelArt)
{
    const double size = text.size.value_or(font.ownSize().value_or(TextBlock::kDefaultSize));
    const bool crisp = text.edges == TextEdges::Crisp || (pixelArt && text.edges == TextEdges::Automatic);
    const double affordable =
        std::min(kLargestDrawnEm / size, kWidestDrawnOutline / std::max(text.outlineWidth, 1.0));
    // Pixel art is sampled without filtering, which would drop three texels in four.
    const int resolution =
        crisp || pixelArt ? 1 : std::max(1, std::min(text.resolution, static_cast<int>(affordable)));
    return {size, resolution, crisp, text.bold, text.italic};
}

Shaping shapingOf(const TextBlock& text)
{
    return {text.kerning, text.letterSpacing == 0 && text.characters.empty()};
}

Point alignmentOf(const TextBlock& text)
{
    return {text.align == TextAlign::Justify ? 0 : static_cast<int>(text.align) / 2.0,
            static_cast<int>(text.verticalAlign) / 2.0};
}

TextLayout layOut(const TextBlock& text, const Font& font, const FontStyle& style)
{
    return Typesetter(text, font, style).layOut();
}

} // namespace diorama
