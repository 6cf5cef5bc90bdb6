#include "core/art/codecs/codecs.h"

#include <png.h>

#include <cstring>

namespace diorama {

namespace {

/// libpng reports by longjmp, so whatever needs a destructor lives here and not in the frames that it skips.
class PngReader {
public:
    explicit PngReader(std::string_view bytes) : rest_(bytes)
    {
        png_ = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, onError, [](png_structp, const char*) {});
        info_ = png_create_info_struct(png_);
        png_set_read_fn(png_, this, onRead);
        png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
        // Colour profiles and text are of no use to us, and can be large.
        png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

    Result<PictureFile> read()
    {
        if (!readHeader())
            return failure();
        const png_uint_32 width = png_get_image_width(png_, info_);
        const png_uint_32 height = png_get_image_height(png_, info_);
        if (const Result<> size = checkPictureSize(width, height); !size)
            return fail(size.error());
        Picture picture = Picture::blank(int(width), int(height));
        if (!readRows(picture))
            return failure();
        return stillPicture(std::move(picture));
    }

private:
    bool readHeader()
    {
        if (setjmp(png_jmpbuf(png_)))
            return false;
        png_read_info(png_, info_);
        return true;
    }

    bool readRows(Picture& picture)
    {
        if (setjmp(png_jmpbuf(png_)))
            return false;
        png_set_expand(png_);
        png_set_scale_16(png_);
        png_set_gray_to_rgb(png_);
        png_set_add_alpha(png_, 0xffff, PNG_FILLER_AFTER);
        const int passes = png_set_interlace_handling(png_);
        png_read_update_info(png_, info_);
        for (int row = 0; row < passes * picture.height; ++row)
            png_read_row(png_, picture.at(0, row % picture.height), nullptr);
        return true;
    }

    tl::unexpected<Error> failure() const { return ranOut_ ? cutOff() : refuse(Text::plain(message_)); }

    static void onError(png_structp png, const char* message)
    {
        static_cast<PngReader*>(png_get_error_ptr(png))->message_ = message;
        png_longjmp(png, 1);
    }

    static void onRead(png_structp png, png_bytep target, std::size_t size)
    {
        auto* reader = static_cast<PngReader*>(png_get_io_ptr(png));
        reader->ranOut_ = size > reader->rest_.size();
        if (reader->ranOut_)
            png_longjmp(png, 1);
        std::memcpy(target, reader->rest_.data(), size);
        reader->rest_.remove_prefix(size);
    }

    std::string_view rest_;
    png_structp png_ = nullptr;
    png_infop info_ = nullptr;
    std::string message_;
    bool ranOut_ = false;
};

} // namespace

Result<PictureFile> decodePng(std::string_view bytes)
{
    return PngReader(bytes).read();
}

} // namespace diorama
