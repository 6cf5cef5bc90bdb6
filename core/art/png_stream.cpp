#include "core/art/png_stream.h"

#include <png.h>

// libdeflate, which `encodePng` uses, takes only whole buffers.

namespace diorama {
namespace {

constexpr int kStreamCompression = 2;

} // namespace

/// libpng reports by longjmp, so `step` must hold nothing that needs a destructor.
template <class Step>
bool PngStream::attempt(Step step)
{
    if (!encodes_ || !writes_)
        return false;
    if (setjmp(png_jmpbuf(png_)) != 0)
        return encodes_ = false;
    step();
    return writes_;
}

PngStream::PngStream(const std::filesystem::path& path, int width, int height)
    : path_(path), file_(path), png_(png_create_write_struct(
                                    PNG_LIBPNG_VER_STRING, nullptr,
                                    [](png_structp png, const char*) { png_longjmp(png, 1); }, nullptr)),
      info_(png_create_info_struct(png_)), encodes_(info_ != nullptr)
{
    const auto onWrite = [](png_structp png, png_bytep bytes, std::size_t count) {
        auto& self = *static_cast<PngStream*>(png_get_io_ptr(png));
        self.writes_ = self.file_.write({reinterpret_cast<const char*>(bytes), count});
    };
    attempt([&] {
        png_set_write_fn(png_, this, onWrite, [](png_structp) {});
        png_set_compression_level(png_, kStreamCompression);
        png_set_filter(png_, 0, PNG_FILTER_SUB);
        png_set_IHDR(png_, info_, width, height, 8, PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE,
                     PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
        png_write_info(png_, info_);
    });
}

PngStream::~PngStream()
{
    png_destroy_write_struct(&png_, &info_);
}

bool PngStream::write(const std::uint8_t* row)
{
    return attempt([&] { png_write_row(png_, row); });
}

Result<> PngStream::commit()
{
    attempt([&] { png_write_end(png_, nullptr); });
    if (!encodes_)
        return fail({utf8(path_), {}, Text::tr("the picture could not be encoded")});
    return file_.commit();
}

} // namespace diorama
