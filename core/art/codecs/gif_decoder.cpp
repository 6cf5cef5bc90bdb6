#include "core/art/codecs/codecs.h"

#include <gif_lib.h>

#include <memory>

namespace diorama {

namespace {

constexpr GraphicsControlBlock kNoControl{DISPOSAL_UNSPECIFIED, false, 0, NO_TRANSPARENT_COLOR};

int readBytes(GifFileType* gif, GifByteType* target, int size)
{
    auto& rest = *static_cast<std::string_view*>(gif->UserData);
    const std::size_t count = rest.copy(reinterpret_cast<char*>(target), size);
    rest.remove_prefix(count);
    return int(count);
}

tl::unexpected<Error> failure(int code)
{
    const char* message = GifErrorString(code);
    return code == D_GIF_ERR_READ_FAILED || !message ? cutOff() : refuse(Text::plain(message));
}

bool readExtension(GifFileType* gif, GraphicsControlBlock& control)
{
    int code = 0;
    GifByteType* block = nullptr;
    if (!DGifGetExtension(gif, &code, &block))
        return false;
    if (code == GRAPHICS_EXT_FUNC_CODE && block)
        DGifExtensionToGCB(block[0], block + 1, &control);
    while (block) {
        if (!DGifGetExtensionNext(gif, &block))
            return false;
    }
    return true;
}

bool paintFrame(GifFileType* gif, int transparentIndex, Picture& canvas)
{
    struct Pass {
        int first, step;
    };
    const GifImageDesc& image = gif->Image;
    const ColorMapObject* palette = image.ColorMap ? image.ColorMap : gif->SColorMap;
    const std::vector<Pass> passes =
        image.Interlace ? std::vector<Pass>{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : std::vector<Pass>{{0, 1}};
    std::vector<GifPixelType> line(image.Width);
    for (const Pass pass : passes) {
        for (int y = pass.first; y < image.Height; y += pass.step) {
            if (!DGifGetLine(gif, line.data(), image.Width))
                return false;
            if (image.Top + y >= canvas.height)
                continue;
            for (int x = 0; x < std::min(image.Width, canvas.width - image.Left); ++x) {
                if (line[x] == transparentIndex || !palette || line[x] >= palette->ColorCount)
                    continue;
                const GifColorType color = palette->Colors[line[x]];
                canvas.setColor(image.Left + x, image.Top + y, {color.Red, color.Green, color.Blue});
            }
        }
    }
    return true;
}

/// Adds the frame to `file`, and leaves `canvas` as the next frame expects to find it.
Result<> readFrame(GifFileType* gif, const GraphicsControlBlock& control, Picture& canvas, PictureFile& file)
{
    if (!DGifGetImageDesc(gif))
        return failure(gif->Error);
    const PixelRect area{gif->Image.Left, gif->Image.Top, gif->Image.Width, gif->Image.Height};
    const int width = file.frames.empty() ? std::max(gif->SWidth, area.right()) : canvas.width;
    const int height = file.frames.empty() ? std::max(gif->SHeight, area.bottom()) : canvas.height;
    for (const Result<>& size : {checkPictureSize(area.width, area.height),
                                 checkPictureSize(width, height, std::ssize(file.frames) + 1)}) {
        if (!size)
            return size;
    }
    if (file.frames.empty())
        canvas = Picture::blank(width, height);

    Picture& frame = file.frames.emplace_back(canvas);
    file.durations.push_back(playedDuration(control.DelayTime * 10));
    if (!paintFrame(gif, control.TransparentColor, frame))
        return failure(gif->Error);
    if (control.DisposalMode != DISPOSE_PREVIOUS)
        canvas = frame;
    if (control.DisposalMode == DISPOSE_BACKGROUND)
        paste(canvas, Picture::blank(area.width, area.height), area.x, area.y);
    return {};
}

} // namespace

Result<PictureFile> decodeGif(std::string_view bytes)
{
    int code = 0;
    const std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif(
        DGifOpen(&bytes, readBytes, &code), [](GifFileType* open) { DGifCloseFile(open, nullptr); });
    if (!gif)
        return failure(code);

    PictureFile file;
    Picture canvas;
    GraphicsControlBlock control = kNoControl;
    for (GifRecordType record = UNDEFINED_RECORD_TYPE; record != TERMINATE_RECORD_TYPE;) {
        if (!DGifGetRecordType(gif.get(), &record) ||
            (record == EXTENSION_RECORD_TYPE && !readExtension(gif.get(), control)))
            return failure(gif->Error);
        if (record == IMAGE_DESC_RECORD_TYPE) {
            if (const Result<> frame = readFrame(gif.get(), control, canvas, file); !frame)
                return fail(frame.error());
            control = kNoControl;
        }
    }
    if (file.frames.empty())
        return refuse(Text::tr("it has no pixels"));
    return file;
}

} // namespace diorama
