#include "core/art/picture.h"

#include <libdeflate.h>

#include <memory>

// libpng is bound to zlib, which takes several times as long as libdeflate for a file of the same size.

namespace diorama {

namespace {

constexpr int kCompressionLevel = 3;
constexpr std::uint8_t kFilterSub = 1;

void appendNumber(std::string& bytes, std::uint32_t number)
{
    for (int shift = 24; shift >= 0; shift -= 8)
        bytes += char(number >> shift);
}

void appendChunk(std::string& file, const char* type, std::string_view data)
{
    appendNumber(file, std::uint32_t(data.size()));
    const std::size_t start = file.size();
    file.append(type).append(data);
    appendNumber(file, libdeflate_crc32(0, file.data() + start, file.size() - start));
}

std::string compressedRows(const Picture& picture)
{
    const std::size_t rowBytes = std::size_t(picture.width) * 4;
    std::vector<std::uint8_t> filtered((rowBytes + 1) * picture.height);
    for (int y = 0; y < picture.height; ++y) {
        const std::uint8_t* row = picture.at(0, y);
        std::uint8_t* target = &filtered[(rowBytes + 1) * y];
        *target++ = kFilterSub;
        std::copy_n(row, 4, target);
        for (std::size_t index = 4; index < rowBytes; ++index)
            target[index] = row[index] - row[index - 4];
    }
    const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor(
        libdeflate_alloc_compressor(kCompressionLevel), libdeflate_free_compressor);
    std::string bytes(libdeflate_zlib_compress_bound(compressor.get(), filtered.size()), '\0');
    bytes.resize(libdeflate_zlib_compress(compressor.get(), filtered.data(), filtered.size(), bytes.data(),
                                          bytes.size()));
    return bytes;
}

} // namespace

std::string encodePng(const Picture& picture)
{
    std::string header;
    appendNumber(header, picture.width);
    appendNumber(header, picture.height);
    header.append({8, 6, 0, 0, 0}); // Eight bits a channel, RGBA, not interlaced.

    std::string file = "\x89PNG\r\n\x1a\n";
    appendChunk(file, "IHDR", header);
    appendChunk(file, "IDAT", compressedRows(picture));
    appendChunk(file, "IEND", {});
    return file;
}

} // namespace diorama
