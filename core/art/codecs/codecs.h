#pragma once

#include "core/art/picture_file.h"

namespace diorama {

// One decoder for each format. An error holds the cause alone.
Result<PictureFile> decodePng(std::string_view bytes);
Result<PictureFile> decodeJpeg(std::string_view bytes);
Result<PictureFile> decodeGif(std::string_view bytes);
Result<PictureFile> decodeWebp(std::string_view bytes);
Result<PictureFile> decodeBmp(std::string_view bytes);
Result<PictureFile> decodeTga(std::string_view bytes);
Result<PictureFile> decodeKtx1(std::string_view bytes);
Result<PictureFile> decodeKtx2(std::string_view bytes);
Result<PictureFile> decodePvr(std::string_view bytes);
Result<PictureFile> decodeAstcFile(std::string_view bytes);
Result<PictureFile> decodeAseprite(std::string_view bytes);

bool looksLikeAseprite(std::string_view bytes);
/// TGA has no signature, so this asks whether the header makes sense.
bool looksLikeTga(std::string_view bytes);

/// Decoders call this before they allocate.
Result<> checkPictureSize(std::int64_t width, std::int64_t height, std::int64_t frames = 1);
/// Browsers show a frame that asks for almost no time for a tenth of a second, and files rely on it.
double playedDuration(double stated);

inline tl::unexpected<Error> refuse(Text cause)
{
    return fail({.message = std::move(cause)});
}

inline tl::unexpected<Error> cutOff()
{
    return refuse(Text::tr("the file is cut off"));
}

inline PictureFile stillPicture(Picture picture)
{
    PictureFile file;
    file.frames.push_back(std::move(picture));
    return file;
}

inline const std::uint8_t* unsignedBytes(std::string_view bytes)
{
    return reinterpret_cast<const std::uint8_t*>(bytes.data());
}

/// A little-endian number of `size` bytes. Past the end, bytes read as zero.
inline std::uint64_t numberAt(std::string_view bytes, std::size_t offset, int size = 4)
{
    std::uint64_t number = 0;
    for (int index = 0; index < size && offset + index < bytes.size(); ++index)
        number |= std::uint64_t{unsignedBytes(bytes)[offset + index]} << (8 * index);
    return number;
}

} // namespace diorama
