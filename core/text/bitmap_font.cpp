#include "core/support/files.h"
#include "core/text/font.h"

#include <pugixml.hpp>

#include <charconv>
#include <cmath>
#include <map>

namespace diorama {
namespace {

constexpr int kMostPages = 64;
constexpr double kSlant = 0.2;

struct Letter {
    PixelRect rect;
    glm::ivec2 offset{0};
    int advance = 0;
    int page = 0;
    int channels = 0; ///< Of a packed page: 1 is blue, 2 green, 4 red and 8 alpha.
};

class BitmapFont : public Font {
public:
    std::optional<double> ownSize() const override { return size; }

    FontMetrics metrics(const FontStyle& style) const override
    {
        const double scale = style.size / size;
        const double thickness = std::max(1.0, std::round(style.size / 14));
        return {base * scale, lineHeight * scale, thickness, thickness, std::round(-0.4 * base * scale)};
    }

    std::vector<ShapedGlyph> shape(std::string_view text, const FontStyle& style,
                                   Shaping shaping) const override
    {
        const double scale = style.size / size;
        std::vector<ShapedGlyph> glyphs;
        for (std::size_t at = 0; at < text.size();) {
            const auto cluster = static_cast<std::uint32_t>(at);
            const std::uint32_t code = nextLetter(text, at);
            if (const auto pair =
                    glyphs.empty() ? kernings.end() : kernings.find({glyphs.back().glyph, code});
                shaping.kerning && pair != kernings.end())
                glyphs.back().advance += pair->second * scale;
            const auto letter = letters.find(code);
            const bool known = letter != letters.end();
            const double advance = known ? letter->second.advance + (style.bold ? 1 : 0) : size / 3;
            glyphs.push_back({code, cluster, advance * scale, Point(0), !known && code != ' '});
        }
        return glyphs;
    }

    GlyphPicture draw(std::uint32_t glyph, const FontStyle& style) const override
    {
        const auto found = letters.find(glyph);
        if (found == letters.end() || found->second.rect.empty())
            return {};
        const Letter& letter = found->second;
        const Picture plain = pictureOf(letter);
        const int top = letter.offset.y - base;
        const auto lean = [&](int y) {
            return style.italic ? static_cast<int>(std::floor(-(top + y) * kSlant)) : 0;
        };
        const int least = lean(plain.height - 1);
        const int thickening = style.bold ? 1 : 0;
        Picture picture = Picture::blank(plain.width + lean(0) - least + thickening, plain.height);
        for (int y = 0; y < plain.height; ++y) {
            for (int copy = 0; copy <= thickening; ++copy) {
                std::uint8_t* row = picture.at(lean(y) - least + copy, y);
                std::transform(row, row + plain.width * 4, plain.at(0, y), row,
                               [](std::uint8_t a, std::uint8_t b) { return std::max(a, b); });
            }
        }
        return {std::move(picture), Point(letter.offset.x + least, top), style.size / size};
    }

    double size = 0;
    int lineHeight = 0;
    int base = 0;
    bool packed = false;
    std::map<int, Picture> pages;
    std::map<std::uint32_t, Letter> letters;
    std::map<std::pair<std::uint32_t, std::uint32_t>, int> kernings;

private:
    Picture pictureOf(const Letter& letter) const
    {
        Picture picture = cropped(pages.at(letter.page), letter.rect);
        if (!packed || letter.channels == 15) {
            premultiply(picture);
            return picture;
        }
        const std::size_t channel = letter.channels == 1   ? 2
                                    : letter.channels == 2 ? 1
                                    : letter.channels == 4 ? 0
                                                           : 3;
        for (std::size_t at = 0; at < picture.pixels.size(); at += 4)
            std::fill_n(&picture.pixels[at], 4, std::uint8_t{picture.pixels[at + channel]});
        return picture;
    }
};

/// A line of the text form, or an element of the XML one.
struct Entry {
    std::string_view tag;
    std::vector<std::pair<std::string_view, std::string_view>> values;
    int line = 0;

    std::optional<std::string_view> find(std::string_view key) const
    {
        const auto found =
            std::ranges::find_if(values, [&](const auto& value) { return value.first == key; });
        return found == values.end() ? std::nullopt : std::optional(found->second);
    }
};

Entry entryOfLine(std::string_view text, int line)
{
    constexpr std::string_view kBlanks = " \t\r";
    const auto takeUntil = [&](std::string_view ends) {
        const std::string_view taken = text.substr(0, text.find_first_of(ends));
        text.remove_prefix(std::min(taken.size() + 1, text.size()));
        return taken;
    };
    const auto skipBlanks = [&] {
        text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
    };
    skipBlanks();
    Entry entry{takeUntil(kBlanks), {}, line};
    for (skipBlanks(); !text.empty(); skipBlanks()) {
        const std::string_view key = takeUntil("=");
        const bool quoted = text.starts_with('"');
        text.remove_prefix(quoted ? 1 : 0);
        entry.values.emplace_back(key, takeUntil(quoted ? "\"" : kBlanks));
    }
    return entry;
}

/// Some tools save white letters on black, without alpha.
void makeGreyCoverage(Picture& picture)
{
    std::vector<std::uint8_t>& pixels = picture.pixels;
    for (std::size_t at = 0; at < pixels.size(); at += 4) {
        if (pixels[at + 3] != 255 || pixels[at] != pixels[at + 1] || pixels[at] != pixels[at + 2])
            return;
    }
    for (std::size_t at = 0; at < pixels.size(); at += 4) {
        pixels[at + 3] = pixels[at];
        std::fill_n(&pixels[at], 3, 255);
    }
}

class Reader {
public:
    Reader(const std::filesystem::path& path, std::vector<FileStamp>& files) : path_(path), files_(files) {}

    void readText(std::string_view text)
    {
        for (int line = 1; !text.empty() && !error_; ++line) {
            const std::size_t end = std::min(text.find('\n'), text.size());
            add(entryOfLine(text.substr(0, end), line));
            text.remove_prefix(std::min(end + 1, text.size()));
        }
    }

    void readXml(std::string_view text)
    {
        pugi::xml_document document;
        std::ptrdiff_t counted = 0;
        int line = 1;
        const auto lineAt = [&](std::ptrdiff_t offset) {
            offset = std::clamp(offset, counted, std::ssize(text));
            line += static_cast<int>(std::count(text.begin() + counted, text.begin() + offset, '\n'));
            counted = offset;
            return line;
        };
        if (const pugi::xml_parse_result parsed = document.load_buffer(text.data(), text.size()); !parsed)
            return refuse(lineAt(parsed.offset), Text::plain(parsed.description()));
        const auto addNode = [&](const pugi::xml_node& node) {
            Entry entry{node.name(), {}, lineAt(node.offset_debug())};
            for (const pugi::xml_attribute& attribute : node.attributes())
                entry.values.emplace_back(attribute.name(), attribute.value());
            add(entry);
        };
        for (const pugi::xml_node& node : document.child("font")) {
            addNode(node);
            for (const pugi::xml_node& child : node)
                addNode(child);
        }
    }

    FontResult finish()
    {
        if (font_->lineHeight <= 0 || font_->letters.empty())
            refuse(0, Text::tr("a BMFont needs a line height and some letters"));
        for (const auto& [code, letter] : font_->letters) {
            const auto page = font_->pages.find(letter.page);
            if (!letter.rect.empty() &&
                (page == font_->pages.end() || letter.rect.intersected(page->second.rect()).empty() ||
                 std::max(letter.rect.width, letter.rect.height) > kLargestLetter))
                refuse(0, Text::tr("letter %1 lies outside the font's pictures").arg(code));
        }
        if (error_)
            return fail(*error_);
        font_->size = font_->size > 0 ? font_->size : font_->lineHeight;
        return font_;
    }

private:
    static constexpr int kLargestLetter = 4096;
    static constexpr double kLargestNumber = 0x110000;

    void refuse(int line, Text message)
    {
        if (!error_)
            error_ = Error{utf8(path_), {}, std::move(message), line};
    }

    /// Zero if it is absent.
    int number(const Entry& entry, std::string_view key)
    {
        const std::string_view text = entry.find(key).value_or("");
        double value = 0;
        const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), value);
        if (text.empty() ||
            (problem == std::errc() && end == text.data() + text.size() && std::abs(value) <= kLargestNumber))
            return static_cast<int>(std::lround(value));
        refuse(entry.line, Text::tr("expected a number for \"%1\"").arg(key));
        return 0;
    }

    void add(const Entry& entry)
    {
        const auto at = [&](std::string_view key) { return number(entry, key); };
        if (entry.tag == "info") {
            font_->size = std::abs(at("size"));
        } else if (entry.tag == "common") {
            font_->lineHeight = at("lineHeight");
            font_->base = at("base");
            font_->packed = at("packed") != 0;
        } else if (entry.tag == "page" && !error_) {
            addPage(entry);
        } else if (entry.tag == "char") {
            font_->letters[at("id")] = {{at("x"), at("y"), at("width"), at("height")},
                                        {at("xoffset"), at("yoffset")},
                                        at("xadvance"),
                                        at("page"),
                                        at("chnl")};
        } else if (entry.tag == "kerning") {
            font_->kernings[{at("first"), at("second")}] = at("amount");
        }
    }

    void addPage(const Entry& entry)
    {
        if (++pageCount_ > kMostPages)
            return refuse(entry.line, Text::tr("more than the limit of %1 pages in a font").arg(kMostPages));
        std::filesystem::path file =
            pathFromUtf8(resolvePath(entry.find("file").value_or(""), path_.parent_path()));
        files_.push_back(FileStamp::of(file));
        // Fonts are often renamed together with their only picture.
        if (const auto twin = FileStamp::of(std::filesystem::path(path_).replace_extension(file.extension()));
            !files_.back().exists && twin.exists && pageCount_ == 1)
            file = files_.emplace_back(twin).path;
        Result<Picture> picture = readPicture(file);
        if (!picture) {
            error_ = picture.error();
            return;
        }
        pixels_ += picture->rect().area();
        if (const Result<> fits = checkTextureTotals(1, pixels_); !fits)
            return refuse(entry.line, fits.error().message);
        makeGreyCoverage(font_->pages[number(entry, "id")] = std::move(*picture));
    }

    const std::filesystem::path& path_;
    std::vector<FileStamp>& files_;
    std::shared_ptr<BitmapFont> font_ = std::make_shared<BitmapFont>();
    std::optional<Error> error_;
    int pageCount_ = 0;
    std::int64_t pixels_ = 0;
};

} // namespace

FontResult decodeBitmapFont(std::string_view bytes, const std::filesystem::path& path,
                            std::vector<FileStamp>& files)
{
    Reader reader(path, files);
    if (const std::size_t start = bytes.find_first_not_of(" \t\r\n");
        start < bytes.size() && bytes[start] == '<')
        reader.readXml(bytes);
    else
        reader.readText(bytes);
    return reader.finish();
}

} // namespace diorama
