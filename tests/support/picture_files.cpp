#include "tests/support/picture_files.h"

#include "core/support/files.h"
#include "tests/support/paths.h"

#include <QBuffer>
#include <QImage>

namespace diorama::test {

std::string jpegOf(const Picture& picture, int orientation)
{
    QBuffer buffer;
    toImage(picture).save(&buffer, "JPEG", 100);
    const std::string exif = std::string("Exif\0\0II*\0", 10) + words({8}) +
                             std::string("\1\0\x12\1\3\0", 6) + words({1, unsigned(orientation), 0});
    return buffer.data().toStdString().insert(2, std::string("\xff\xe1\0", 3) + char(exif.size() + 2) + exif);
}

std::string redThenBlue()
{
    return words({0xF800, 0, 0x001F, 0});
}

std::string ktx2File(std::uint32_t vulkanFormat, const std::string& level, std::uint32_t transfer,
                     const std::string& orientation, std::uint32_t scheme, std::uint32_t plainSize)
{
    const std::string descriptor = words({16, 0, 0, transfer << 16});
    const std::string values =
        orientation.empty() ? "" : words({18}) + "KTXorientation" + '\0' + orientation + std::string(3, '\0');
    return "\xabKTX 20\xbb\r\n\x1a\n" +
           words({vulkanFormat, 1, 4, 8, 0, 0, 1, 1, scheme, 104, 16, 120, unsigned(values.size()), 0, 0, 0,
                  0}) +
           words({unsigned(120 + values.size()), 0, unsigned(level.size()), 0, plainSize, 0}) + descriptor +
           values + level;
}

std::string pvrFile(std::uint32_t format, const std::string& blocks, std::optional<bool> upward,
                    std::uint32_t width)
{
    const std::string metadata = upward ? "PVR\3" + words({3, 3}) + std::string{0, char(*upward), 0} : "";
    return "PVR\3" + words({0, format, 0, 0, 0, 8, width, 1, 1, 1, 1, unsigned(metadata.size())}) + metadata +
           blocks;
}

std::string astcBlock(Color color)
{
    return words({0xFFFFFDFC, 0xFFFFFFFF, (color.r | unsigned(color.g) << 16) * 257U,
                  (color.b | unsigned(color.a) << 16) * 257U});
}

std::string astcFile()
{
    return std::string("\x13\xab\xa1\x5c\4\4\1\4\0\0\10\0\0\1\0\0", 16) + astcBlock(kRed) + astcBlock(kBlue);
}

std::string zstdStored(const std::string& bytes)
{
    return std::string("\x28\xb5\x2f\xfd\x20") + char(bytes.size()) +
           words({unsigned(bytes.size()) << 3 | 1}).substr(0, 3) + bytes;
}

std::map<std::string, std::string> oneOfEachFormat()
{
    std::map<std::string, std::string> files{
        {"jpeg", jpegOf(noisePicture(24, 16, 1))},
        {"ktx", ktx1File(kBc1, 4, 8, redThenBlue(), "S=r,T=d")},
        {"ktx2", ktx2File(134, redThenBlue())},
        {"ktx2 zstd", ktx2File(134, zstdStored(redThenBlue()), 2, "rd", 2, 16)},
        {"pvr", pvrFile(7, redThenBlue(), false)},
        {"pvrtc", pvrFile(3, std::string(32, 'x'), {}, 8)},
        {"astc", astcFile()}};
    for (const char* name : {"blocks.png", "blocks.bmp", "blocks-rle.bmp", "blocks-rle.tga", "disposals.gif",
                             "blocks.webp", "two-frames.webp"})
        files[name] = readFile(dataPath("pictures") / name).value();
    return files;
}

} // namespace diorama::test
