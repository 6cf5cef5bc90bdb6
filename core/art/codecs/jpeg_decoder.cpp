#include "core/art/codecs/codecs.h"

#include <csetjmp>
#include <cstdio>

#include <libexif/exif-data.h>

#include <jpeglib.h>

// After jpeglib.h, whose settings decide which messages exist.
#include <jerror.h>

namespace diorama {

namespace {

/// 1 to 8, as EXIF counts them.
int orientationOf(std::string_view bytes)
{
    ExifData* data = exif_data_new_from_data(unsignedBytes(bytes), unsigned(bytes.size()));
    if (!data)
        return 1;
    const ExifEntry* entry = exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    const int orientation = entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= 2
                                ? exif_get_short(entry->data, exif_data_get_byte_order(data))
                                : 1;
    exif_data_unref(data);
    return orientation >= 1 && orientation <= 8 ? orientation : 1;
}

Picture upright(Picture picture, int orientation)
{
    struct Steps {
        bool flip;
        int quarters;
    };
    constexpr Steps kSteps[] = {{false, 0}, {true, 2},  {false, 2}, {true, 0},
                                {true, 1},  {false, 1}, {true, 3},  {false, 3}};
    const Steps steps = kSteps[orientation - 1];
    if (steps.flip)
        flipVertically(picture);
    return turnedClockwise(std::move(picture), steps.quarters);
}

/// Print files store their four inks inverted.
void convertInks(Picture& picture)
{
    premultiply(picture);
    makeOpaque(picture);
}

/// libjpeg reports by longjmp, so whatever needs a destructor lives here and not in the frames that it skips.
class JpegReader {
public:
    JpegReader()
    {
        jpeg_.err = jpeg_std_error(&errors_);
        errors_.error_exit = onError;
        errors_.emit_message = onMessage;
        jpeg_.client_data = this;
        jpeg_create_decompress(&jpeg_);
    }
    JpegReader(const JpegReader&) = delete;
    JpegReader& operator=(const JpegReader&) = delete;
    ~JpegReader() { jpeg_destroy_decompress(&jpeg_); }

    Result<PictureFile> read(std::string_view bytes)
    {
        if (!readHeader(bytes))
            return failure();
        if (const Result<> size = checkPictureSize(jpeg_.image_width, jpeg_.image_height); !size)
            return fail(size.error());
        const bool inks = jpeg_.out_color_space == JCS_CMYK;
        if (!inks)
            jpeg_.out_color_space = JCS_EXT_RGBA;
        Picture picture = Picture::blank(int(jpeg_.image_width), int(jpeg_.image_height));
        if (!readRows(picture))
            return failure();
        if (inks)
            convertInks(picture);
        return stillPicture(upright(std::move(picture), orientationOf(bytes)));
    }

private:
    bool readHeader(std::string_view bytes)
    {
        if (setjmp(escape_))
            return false;
        jpeg_mem_src(&jpeg_, unsignedBytes(bytes), bytes.size());
        jpeg_read_header(&jpeg_, TRUE);
        return true;
    }

    bool readRows(Picture& picture)
    {
        if (setjmp(escape_))
            return false;
        jpeg_start_decompress(&jpeg_);
        while (jpeg_.output_scanline < jpeg_.output_height) {
            JSAMPROW row = picture.at(0, int(jpeg_.output_scanline));
            jpeg_read_scanlines(&jpeg_, &row, 1);
        }
        return true;
    }

    tl::unexpected<Error> failure()
    {
        if (errors_.msg_code == JWRN_JPEG_EOF)
            return cutOff();
        char message[JMSG_LENGTH_MAX];
        errors_.format_message(reinterpret_cast<j_common_ptr>(&jpeg_), message);
        return refuse(Text::plain(message));
    }

    static void onError(j_common_ptr jpeg)
    {
        std::longjmp(static_cast<JpegReader*>(jpeg->client_data)->escape_, 1);
    }

    /// The library only warns where pixels are lost, and goes on in grey.
    static void onMessage(j_common_ptr jpeg, int /*level*/)
    {
        const int code = jpeg->err->msg_code;
        if (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE ||
            code == JWRN_MUST_RESYNC)
            onError(jpeg);
    }

    jpeg_decompress_struct jpeg_{};
    jpeg_error_mgr errors_{};
    std::jmp_buf escape_{};
};

} // namespace

Result<PictureFile> decodeJpeg(std::string_view bytes)
{
    return JpegReader().read(bytes);
}

} // namespace diorama
