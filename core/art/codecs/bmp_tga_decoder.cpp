#include "core/art/codecs/codecs.h"

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_BMP
#define STBI_ONLY_TGA
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_FAILURE_USERMSG
#if defined(__GNUC__)
#pragma GCC diagnostic ignored "-Wunused-function"
#endif
#include <stb_image.h>

namespace diorama {

namespace {

/// stb reads zeros past the end of a file and calls that success, so this watches what it asks for.
struct WatchedInput {
    std::string_view rest;
    const char* readAheadBuffer = nullptr;
    bool ranOut = false;

    static int read(void* self, char* target, int size)
    {
        auto& input = *static_cast<WatchedInput*>(self);
        if (!input.readAheadBuffer)
            input.readAheadBuffer = target;
        const int count = int(input.rest.copy(target, size));
        input.rest.remove_prefix(count);
        input.ranOut |= count < (target == input.readAheadBuffer ? 1 : size);
        return count;
    }
    static void skip(void* self, int size)
    {
        std::string_view& rest = static_cast<WatchedInput*>(self)->rest;
        rest.remove_prefix(std::min<std::size_t>(size, rest.size()));
    }
    static int ended(void* self) { return static_cast<WatchedInput*>(self)->rest.empty(); }
};

Result<PictureFile> decodeWithStb(std::string_view bytes)
{
    const stbi_io_callbacks callbacks{WatchedInput::read, WatchedInput::skip, WatchedInput::ended};
    WatchedInput input{bytes};
    Picture picture;
    stbi_uc* pixels =
        stbi_load_from_callbacks(&callbacks, &input, &picture.width, &picture.height, nullptr, 4);
    const bool decoded = pixels != nullptr;
    if (decoded && !input.ranOut)
        picture.pixels.assign(pixels, pixels + std::size_t(picture.width) * picture.height * 4);
    stbi_image_free(pixels);
    if (input.ranOut)
        return cutOff();
    if (!decoded)
        return refuse(Text::plain(stbi_failure_reason()));
    return stillPicture(std::move(picture));
}

/// The run-length coded kinds of BMP, which stb lacks. Pixels that the runs skip stay transparent.
Result<PictureFile> decodeBmpRuns(std::string_view bytes, int width, int height, bool nibbles)
{
    enum Escape { EndOfLine, EndOfPicture, Jump };
    const std::size_t palette = 14 + numberAt(bytes, 14);
    Picture picture = Picture::blank(width, height);
    std::int64_t x = 0;
    std::int64_t y = 0;
    const auto put = [&](unsigned byte, int position) {
        const unsigned index = !nibbles ? byte : position % 2 == 0 ? byte >> 4 : byte & 15;
        const std::uint64_t bgr = numberAt(bytes, palette + index * 4, 3);
        if (x < width && y < height)
            picture.setColor(int(x), int(height - 1 - y),
                             {std::uint8_t(bgr >> 16), std::uint8_t(bgr >> 8), std::uint8_t(bgr)});
        ++x;
    };
    for (std::size_t at = numberAt(bytes, 10); y < height;) {
        if (at + 2 > bytes.size())
            return cutOff();
        const int count = unsignedBytes(bytes)[at++];
        const int value = unsignedBytes(bytes)[at++];
        if (count > 0) {
            for (int position = 0; position < count; ++position)
                put(value, position);
        } else if (value == EndOfLine) {
            x = 0;
            ++y;
        } else if (value == EndOfPicture) {
            break;
        } else if (value == Jump) {
            x += int(numberAt(bytes, at++, 1));
            y += int(numberAt(bytes, at++, 1));
        } else {
            for (int position = 0; position < value; ++position)
                put(numberAt(bytes, at + (nibbles ? position / 2 : position), 1), position);
            at += ((nibbles ? (value + 1) / 2 : value) + 1) / 2 * 2;
        }
    }
    return stillPicture(std::move(picture));
}

} // namespace

Result<PictureFile> decodeBmp(std::string_view bytes)
{
    enum Compression { Runs8 = 1, Runs4 = 2 };
    if (bytes.size() < 26 || numberAt(bytes, 10) >= bytes.size())
        return cutOff();
    const bool oldHeader = numberAt(bytes, 14) == 12;
    const std::int64_t width = std::int32_t(oldHeader ? numberAt(bytes, 18, 2) : numberAt(bytes, 18));
    const std::int64_t height =
        std::abs(std::int64_t{std::int32_t(oldHeader ? numberAt(bytes, 20, 2) : numberAt(bytes, 22))});
    if (const Result<> size = checkPictureSize(width, height); !size)
        return fail(size.error());
    const std::uint64_t compression = oldHeader ? 0 : numberAt(bytes, 30);
    if (compression == Runs8 || compression == Runs4)
        return decodeBmpRuns(bytes, int(width), int(height), compression == Runs4);
    if (width * height / 8 > std::ssize(bytes))
        return cutOff();
    return decodeWithStb(bytes);
}

bool looksLikeTga(std::string_view bytes)
{
    const std::uint64_t kind = numberAt(bytes, 2, 1) & ~8U; // Bit 3 marks run-length coding.
    const std::uint64_t depth = numberAt(bytes, 16, 1);
    return numberAt(bytes, 1, 1) <= 1 && kind >= 1 && kind <= 3 &&
           (depth == 15 || (depth >= 8 && depth <= 32 && depth % 8 == 0));
}

Result<PictureFile> decodeTga(std::string_view bytes)
{
    constexpr int kLongestRun = 128;
    constexpr unsigned kRightToLeft = 0x10;
    const auto width = std::int64_t(numberAt(bytes, 12, 2));
    const auto height = std::int64_t(numberAt(bytes, 14, 2));
    if (const Result<> size = checkPictureSize(width, height); !size)
        return fail(size.error());
    if (width * height / kLongestRun > std::ssize(bytes))
        return cutOff();
    Result<PictureFile> file = decodeWithStb(bytes);
    if (!file)
        return file;
    Picture& picture = file->frames.front();
    if (numberAt(bytes, 17, 1) & kRightToLeft) {
        flipVertically(picture);
        picture = turnedClockwise(std::move(picture), 2);
    }
    // Many programs write a fourth byte that they never fill in.
    if (visibleBounds(picture, false).empty())
        makeOpaque(picture);
    return file;
}

} // namespace diorama
