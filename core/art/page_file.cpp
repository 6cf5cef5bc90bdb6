#include "core/art/page_file.h"

#include "core/art/codecs/texel_format.h"
#include "core/support/parallel.h"

#include <cstring>

#define STB_DXT_IMPLEMENTATION
#define STB_DXT_STATIC
#if defined(__GNUC__)
#pragma GCC diagnostic ignored "-Wunused-function"
#endif
#include <stb_dxt.h>

namespace diorama {

namespace {

std::string encodeBc3(const Picture& picture)
{
    const TexelFormat format = TexelFormat::of(Encoding::Bc3);
    std::string blocks(format.bytesFor(picture.width, picture.height), '\0');
    forEachInParallel((picture.height + 3) / 4, [&](std::size_t row) {
        auto* block = reinterpret_cast<std::uint8_t*>(&blocks[row * format.bytesFor(picture.width, 1)]);
        for (int left = 0; left < picture.width; left += 4, block += format.blockBytes) {
            std::uint8_t tile[16 * 4];
            for (int pixel = 0; pixel < 16; ++pixel) {
                std::memcpy(&tile[pixel * 4],
                            picture.at(std::min(left + pixel % 4, picture.width - 1),
                                       std::min(int(row) * 4 + pixel / 4, picture.height - 1)),
                            4);
            }
            stb_compress_dxt_block(block, tile, 1, STB_DXT_HIGHQUAL);
        }
    });
    return blocks;
}

void appendNumber(std::string& bytes, std::size_t number)
{
    for (int shift = 0; shift < 32; shift += 8)
        bytes += char(number >> shift);
}

void appendBlock(std::string& bytes, std::string_view block)
{
    appendNumber(bytes, block.size());
    bytes.append(block).append(-block.size() % 4, '\0');
}

std::string ktxFile(const Page& page, std::uint32_t format, const std::vector<std::string>& levels)
{
    constexpr std::uint32_t kGlRgba = 0x1908;
    std::string file = "\xabKTX 11\xbb\r\n\x1a\n";
    // Byte order, type and its size, format, internal and base format, three sizes, layers, faces, levels.
    for (const std::uint32_t number : {0x04030201U, 0U, 1U, 0U, format, kGlRgba, unsigned(page.width),
                                       unsigned(page.height), 0U, 0U, 1U, unsigned(levels.size())})
        appendNumber(file, number);
    std::string values;
    appendBlock(values, std::string(kKtxPremultipliedKey) + '\0' + "true" + '\0');
    appendBlock(values, std::string("KTXorientation") + '\0' + "S=r,T=d" + '\0');
    appendBlock(file, values);
    for (const std::string& level : levels)
        appendBlock(file, level);
    return file;
}

} // namespace

Result<std::string> encodePage(const Page& page, ExportPictures format, const Progress& progress)
{
    Picture picture{page.width, page.height, page.pixels};
    if (format == ExportPictures::Png)
        return encodePng(picture);

    const bool bc3 = format == ExportPictures::Bc3;
    const std::uint32_t glFormat = (bc3 ? TexelFormat::of(Encoding::Bc3) : TexelFormat::astc(0)).glFormat();
    // Blocks that are already in this format are kept, since coding them again would lose more.
    const std::size_t kept =
        page.compressed.format == glFormat && !page.compressed.straightAlpha && !page.compressed.atlasSize
            ? page.compressed.levels.size()
            : 0;
    std::vector<std::string> levels;
    for (double left = 1;; left /= 4, picture = halved(picture)) {
        if (!proceed(progress, 1 - left))
            return fail(cancelled());
        if (levels.size() < kept) {
            const std::vector<std::uint8_t>& blocks = page.compressed.levels[levels.size()];
            levels.emplace_back(blocks.begin(), blocks.end());
        } else if (Result<std::string> blocks =
                       bc3 ? encodeBc3(picture)
                           : encodeAstc(picture, partOf(progress, 1 - left, 1 - left / 4))) {
            levels.push_back(std::move(*blocks));
        } else {
            return blocks;
        }
        if (picture.width == 1 && picture.height == 1)
            return ktxFile(page, glFormat, levels);
    }
}

} // namespace diorama
