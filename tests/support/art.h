#pragma once

#include "core/art/picture.h"
#include "core/art/sheet.h"

class QImage;

namespace diorama::test {

Picture solidPicture(int width, int height, Color color);
/// Opaque, with no symmetry, and different for each seed.
Picture noisePicture(int width, int height, unsigned seed);
/// `art` on a transparent picture of the given size.
Picture framed(const Picture& art, int x, int y, int width, int height);
Picture premultipliedCopy(Picture picture);

QImage toImage(const Picture& picture);
Picture fromImage(const QImage& image);

/// The frame put together again at its untrimmed size, premultiplied. Empty if the sheet lacks it.
Picture looseFrame(const Sheet& sheet, Symbol name);

/// Reads with a library of its own.
Result<std::shared_ptr<const Sheet>> readSheet(const std::filesystem::path& file, Texture settings = {});
/// Ends the test program, with the reason, if it cannot be read.
std::shared_ptr<const Sheet> sheetAt(const std::filesystem::path& file, const Texture& settings = {});

/// Little-endian, four bytes each.
std::string words(std::initializer_list<std::uint32_t> numbers);
/// A KTX 1 file with one level of compressed blocks. `orientation` may be empty.
std::string ktx1File(std::uint32_t glFormat, int width, int height, const std::string& blocks,
                     const std::string& orientation = {});

/// Files below a folder of the corpus with one of these extensions, in order. Empty where the corpus is
/// absent.
std::vector<std::filesystem::path> corpusFiles(const std::filesystem::path& folder,
                                               const std::vector<std::string>& extensions);

} // namespace diorama::test
