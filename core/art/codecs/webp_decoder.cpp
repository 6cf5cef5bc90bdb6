#include "core/art/codecs/codecs.h"

#include <webp/demux.h>

#include <memory>

namespace diorama {

Result<PictureFile> decodeWebp(std::string_view bytes)
{
    const auto damaged = [] { return refuse(Text::tr("the file is damaged")); };
    if (numberAt(bytes, 4) + 8 > bytes.size())
        return cutOff();
    const WebPData data{unsignedBytes(bytes), bytes.size()};
    const std::unique_ptr<WebPDemuxer, void (*)(WebPDemuxer*)> chunks(WebPDemux(&data), WebPDemuxDelete);
    if (!chunks)
        return damaged();
    const int width = int(WebPDemuxGetI(chunks.get(), WEBP_FF_CANVAS_WIDTH));
    const int height = int(WebPDemuxGetI(chunks.get(), WEBP_FF_CANVAS_HEIGHT));
    const Result<> size = checkPictureSize(width, height, WebPDemuxGetI(chunks.get(), WEBP_FF_FRAME_COUNT));
    if (!size)
        return fail(size.error());

    // It reads a still picture as an animation of one frame.
    const std::unique_ptr<WebPAnimDecoder, void (*)(WebPAnimDecoder*)> decoder(
        WebPAnimDecoderNew(&data, nullptr), WebPAnimDecoderDelete);
    if (!decoder)
        return damaged();
    PictureFile file;
    for (int start = 0, end = 0; WebPAnimDecoderHasMoreFrames(decoder.get()); start = end) {
        std::uint8_t* pixels = nullptr;
        if (!WebPAnimDecoderGetNext(decoder.get(), &pixels, &end))
            return damaged();
        file.frames.push_back({width, height, {pixels, pixels + std::size_t(width) * height * 4}});
        file.durations.push_back(playedDuration(double(end) - start));
    }
    return file;
}

} // namespace diorama
