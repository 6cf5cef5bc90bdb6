#include "core/art/codecs/codecs.h"
#include "core/art/codecs/decompress.h"

#include <array>
#include <cmath>
#include <map>

namespace diorama {
namespace {

constexpr std::size_t kHeaderBytes = 128;
constexpr std::size_t kFrameHeaderBytes = 16;
constexpr std::size_t kChunkHeaderBytes = 6;

enum ChunkType { kOldPalette = 0x0004, kLayer = 0x2004, kCel = 0x2005, kPalette = 0x2019, kTileset = 0x2023 };
enum CelType { kRaw, kLinked, kCompressed, kTileMap };

int byteAt(std::string_view bytes, std::size_t offset)
{
    return static_cast<int>(numberAt(bytes, offset, 1));
}

int wordAt(std::string_view bytes, std::size_t offset)
{
    return static_cast<int>(numberAt(bytes, offset, 2));
}

int shortAt(std::string_view bytes, std::size_t offset)
{
    return static_cast<std::int16_t>(wordAt(bytes, offset));
}

std::string_view from(std::string_view bytes, std::size_t offset)
{
    return bytes.substr(std::min(offset, bytes.size()));
}

tl::unexpected<Error> damaged()
{
    return refuse(Text::tr("the file is damaged"));
}

/// One channel, 0 to 1, by the file's number for the mode. Modes 12 to 15 mix the channels.
float blendChannel(int mode, float back, float front)
{
    const auto hardLight = [](float b, float f) { return f < 0.5F ? 2 * b * f : 1 - 2 * (1 - b) * (1 - f); };
    const auto divide = [](float a, float b) { return a <= 0 ? 0 : a >= b ? 1 : a / b; };
    switch (mode) {
    case 1: return back * front;
    case 2: return back + front - back * front;
    case 3: return hardLight(front, back);
    case 4: return std::min(back, front);
    case 5: return std::max(back, front);
    case 6: return divide(back, 1 - front);
    case 7: return 1 - divide(1 - back, front);
    case 8: return hardLight(back, front);
    case 9: return back + (2 * front - 1) * (front < 0.5F ? back * (1 - back) : std::sqrt(back) - back);
    case 10: return std::abs(back - front);
    case 11: return back + front - 2 * back * front;
    case 16: return std::min(back + front, 1.0F);
    case 17: return std::max(back - front, 0.0F);
    case 18: return divide(back, front);
    default: return front;
    }
}

void blendPixel(std::uint8_t* back, const std::uint8_t* front, float opacity, int mode)
{
    const float over = front[3] / 255.0F * opacity;
    if (over <= 0)
        return;
    const float under = back[3] / 255.0F;
    const float alpha = over + under * (1 - over);
    for (int channel = 0; channel < 3; ++channel) {
        const float b = back[channel] / 255.0F;
        const float f =
            std::lerp(front[channel] / 255.0F, blendChannel(mode, b, front[channel] / 255.0F), under);
        back[channel] =
            static_cast<std::uint8_t>(std::lround((f * over + b * under * (1 - over)) / alpha * 255));
    }
    back[3] = static_cast<std::uint8_t>(std::lround(alpha * 255));
}

/// Flattens the visible layers of each frame.
class AsepriteReader {
public:
    explicit AsepriteReader(std::string_view bytes) : bytes_(bytes), pixelBytes_(wordAt(bytes, 12) / 8) {}

    Result<PictureFile> read()
    {
        const int width = wordAt(bytes_, 8);
        const int height = wordAt(bytes_, 10);
        const int frames = wordAt(bytes_, 6);
        if (const Result<> size = checkPictureSize(width, height, frames); !size)
            return fail(size.error());
        if (pixelBytes_ != 1 && pixelBytes_ != 2 && pixelBytes_ != 4)
            return damaged();
        PictureFile file;
        std::string_view rest = from(bytes_, kHeaderBytes);
        for (int frame = 0; frame < frames; ++frame) {
            const std::size_t size = numberAt(rest, 0);
            if (size < kFrameHeaderBytes || size > rest.size())
                return cutOff();
            file.durations.push_back(std::max(1, wordAt(rest, 8)));
            file.frames.push_back(Picture::blank(width, height));
            const Result<> drawn = readChunks(from(rest.substr(0, size), kFrameHeaderBytes)).and_then([&] {
                return draw(file.frames.back());
            });
            if (!drawn)
                return fail(drawn.error());
            rest.remove_prefix(size);
        }
        if (frames == 1)
            file.durations.clear();
        return file;
    }

private:
    struct Layer {
        bool shown = true;
        bool background = false;
        int level = 0;
        int mode = 0;
        float opacity = 1;
        std::uint64_t tileset = 0;
    };

    Result<> readChunks(std::string_view rest)
    {
        cels_.emplace_back();
        while (rest.size() >= kChunkHeaderBytes) {
            const std::size_t size = numberAt(rest, 0);
            if (size < kChunkHeaderBytes || size > rest.size())
                return damaged();
            const std::string_view chunk = from(rest.substr(0, size), kChunkHeaderBytes);
            switch (wordAt(rest, 4)) {
            case kOldPalette: readOldPalette(chunk); break;
            case kPalette: readPalette(chunk); break;
            case kLayer: readLayer(chunk); break;
            case kCel: cels_.back()[wordAt(chunk, 0)] = chunk; break;
            case kTileset: tilesets_[numberAt(chunk, 0)] = chunk; break;
            default: break;
            }
            rest.remove_prefix(size);
        }
        return {};
    }

    void setPalette(std::size_t index, std::string_view entry, int alpha)
    {
        const auto byte = [&](int offset) { return static_cast<std::uint8_t>(byteAt(entry, offset)); };
        if (index < palette_.size())
            palette_[index] = {byte(0), byte(1), byte(2), static_cast<std::uint8_t>(alpha)};
    }

    void readOldPalette(std::string_view chunk)
    {
        std::size_t index = 0;
        for (chunk = from(chunk, 2); !chunk.empty() && !hasNewPalette_;) {
            index += byteAt(chunk, 0);
            int count = byteAt(chunk, 1) == 0 ? 256 : byteAt(chunk, 1);
            for (chunk = from(chunk, 2); count > 0 && !chunk.empty(); --count, chunk = from(chunk, 3))
                setPalette(index++, chunk, 255);
        }
    }

    void readPalette(std::string_view chunk)
    {
        hasNewPalette_ = true;
        std::size_t index = numberAt(chunk, 4);
        for (chunk = from(chunk, 20); !chunk.empty(); ++index) {
            setPalette(index, from(chunk, 2), byteAt(chunk, 5));
            const bool named = (wordAt(chunk, 0) & 1) != 0;
            chunk = from(chunk, named ? 8 + wordAt(chunk, 6) : 6);
        }
    }

    void readLayer(std::string_view chunk)
    {
        enum { kVisible = 1, kBackground = 8, kReference = 64 };
        const int flags = wordAt(chunk, 0);
        const bool group = wordAt(chunk, 2) == 1;
        const bool hasOpacity = (numberAt(bytes_, 14) & (group ? 2 : 1)) != 0;
        Layer layer{.shown = (flags & kVisible) != 0 && (flags & kReference) == 0,
                    .background = (flags & kBackground) != 0,
                    .level = wordAt(chunk, 4),
                    .mode = wordAt(chunk, 10),
                    .opacity = hasOpacity ? static_cast<float>(byteAt(chunk, 12)) / 255 : 1,
                    .tileset = numberAt(chunk, 18 + wordAt(chunk, 16))};
        while (!groups_.empty() && groups_.back().level >= layer.level)
            groups_.pop_back();
        if (!groups_.empty()) {
            layer.shown = layer.shown && groups_.back().shown;
            layer.opacity *= groups_.back().opacity;
        }
        if (group)
            groups_.push_back(layer);
        layers_.push_back(layer);
    }

    Result<> draw(Picture& frame)
    {
        std::vector<std::array<int, 3>> order; // Place, z-index and layer.
        for (const auto& [layer, cel] : cels_.back()) {
            if (layer < std::ssize(layers_) && layers_[layer].shown)
                order.push_back({layer + shortAt(cel, 9), shortAt(cel, 9), layer});
        }
        std::ranges::sort(order);
        for (const std::array<int, 3>& entry : order) {
            const Layer& layer = layers_[entry[2]];
            if (layer.mode >= 12 && layer.mode <= 15)
                return refuse(
                    Text::tr("a layer blends by hue, saturation, colour or luminosity; export a PNG"));
            const std::string_view cel = cels_.back()[entry[2]];
            const Result<Picture> picture = pictureOf(cel, entry[2]);
            if (!picture)
                return fail(picture.error());
            const PixelRect place{shortAt(cel, 2), shortAt(cel, 4), picture->width, picture->height};
            const PixelRect area = frame.rect().intersected(place);
            const float opacity = layer.opacity * static_cast<float>(byteAt(cel, 6)) / 255;
            for (int y = area.y; y < area.bottom(); ++y) {
                for (int x = area.x; x < area.right(); ++x)
                    blendPixel(frame.at(x, y), picture->at(x - place.x, y - place.y), opacity, layer.mode);
            }
        }
        return {};
    }

    Result<Picture> pictureOf(std::string_view cel, int layer)
    {
        if (wordAt(cel, 7) == kLinked) {
            const std::size_t frame = wordAt(cel, 16);
            if (frame >= cels_.size() || !cels_[frame].contains(layer))
                return damaged();
            cel = cels_[frame][layer];
        }
        const int type = wordAt(cel, 7);
        if (type == kTileMap)
            return tileMapOf(from(cel, 16), layers_[layer]);
        if (type != kRaw && type != kCompressed)
            return damaged();
        return pixelsOf(from(cel, 20), type == kCompressed, wordAt(cel, 16), wordAt(cel, 18), layers_[layer]);
    }

    /// Counts every cel, since many small ones can unpack to a great deal of work.
    Result<> spend(std::int64_t width, std::int64_t height)
    {
        pixels_ += width * height;
        return checkTextureTotals(0, pixels_);
    }

    Result<Picture> pixelsOf(std::string_view data, bool packed, int width, std::int64_t height,
                             const Layer& layer)
    {
        if (const Result<> within = spend(std::max(width, 1), height); !within)
            return fail(within.error());
        const std::size_t count = width * height;
        std::optional<std::string> unpacked;
        if (packed) {
            unpacked = decompress(Compression::Zlib, data, count * pixelBytes_);
            data = unpacked ? std::string_view(*unpacked) : std::string_view();
        }
        if (data.size() < count * pixelBytes_)
            return damaged();
        Picture picture = Picture::blank(width, static_cast<int>(height));
        const int clearIndex = layer.background ? -1 : byteAt(bytes_, 28);
        for (std::size_t index = 0; index < count; ++index) {
            const std::uint8_t* in = unsignedBytes(data) + index * pixelBytes_;
            const Color color = pixelBytes_ == 4      ? Color{in[0], in[1], in[2], in[3]}
                                : pixelBytes_ == 2    ? Color{in[0], in[0], in[0], in[1]}
                                : in[0] == clearIndex ? Color{0, 0, 0, 0}
                                                      : palette_[in[0]];
            picture.setColor(static_cast<int>(index % width), static_cast<int>(index / width), color);
        }
        return picture;
    }

    Result<Picture> tileMapOf(std::string_view map, const Layer& layer)
    {
        enum { kExternal = 1, kEmbedded = 2 };
        const std::string_view set = tilesets_[layer.tileset];
        const std::uint64_t flags = numberAt(set, 4);
        const auto count = static_cast<std::int64_t>(numberAt(set, 8));
        const int width = wordAt(set, 12);
        const int height = wordAt(set, 14);
        const int columns = wordAt(map, 0);
        const int rows = wordAt(map, 2);
        if ((flags & kEmbedded) == 0 || wordAt(map, 4) != 32 || count > kMaxTextureFrames)
            return damaged();
        const Result<> within =
            checkPictureSize(std::int64_t{columns} * width, std::int64_t{rows} * height).and_then([&] {
                return spend(columns * width, rows * height);
            });
        if (!within)
            return fail(within.error());
        const std::size_t start = 34 + wordAt(set, 32) + ((flags & kExternal) != 0 ? 8 : 0) + 4;
        Result<Picture> strip = pixelsOf(from(set, start), true, width, count * height, layer);
        if (!strip)
            return strip;
        const auto cells = decompress(Compression::Zlib, from(map, 32), std::size_t{4} * columns * rows);
        if (!cells)
            return damaged();
        Picture picture = Picture::blank(columns * width, rows * height);
        for (int y = 0; y < picture.height; ++y) {
            for (int x = 0; x < picture.width; ++x) {
                const std::uint64_t cell =
                    numberAt(*cells, std::size_t{4} * (y / height * columns + x / width));
                const auto tile = static_cast<std::int64_t>(cell & numberAt(map, 6));
                int u = (cell & numberAt(map, 10)) != 0 ? width - 1 - x % width : x % width;
                int v = (cell & numberAt(map, 14)) != 0 ? height - 1 - y % height : y % height;
                if ((cell & numberAt(map, 18)) != 0)
                    std::swap(u, v);
                if (tile < count && u < width && v < height)
                    picture.setColor(x, y, strip->color(u, static_cast<int>(tile) * height + v));
            }
        }
        return picture;
    }

    std::string_view bytes_;
    int pixelBytes_;
    std::int64_t pixels_ = 0;
    std::array<Color, 256> palette_;
    bool hasNewPalette_ = false;
    std::vector<Layer> layers_;
    std::vector<Layer> groups_;                         ///< Around the last layer.
    std::vector<std::map<int, std::string_view>> cels_; ///< By frame and layer.
    std::map<std::uint64_t, std::string_view> tilesets_;
};

} // namespace

bool looksLikeAseprite(std::string_view bytes)
{
    return wordAt(bytes, 4) == 0xa5e0 && wordAt(bytes, kHeaderBytes + 4) == 0xf1fa;
}

Result<PictureFile> decodeAseprite(std::string_view bytes)
{
    return AsepriteReader(bytes).read();
}

} // namespace diorama
