#include "core/art/codecs/texel_format.h"
#include "core/support/parallel.h"

#include <astcenc.h>

#include <memory>

namespace diorama {

namespace {

constexpr astcenc_swizzle kRgba{ASTCENC_SWZ_R, ASTCENC_SWZ_G, ASTCENC_SWZ_B, ASTCENC_SWZ_A};

using Context = std::unique_ptr<astcenc_context, void (*)(astcenc_context*)>;

tl::unexpected<Error> failure(astcenc_error status)
{
    return refuse(Text::plain(astcenc_get_error_string(status)));
}

Result<Context> makeContext(TexelFormat format, unsigned flags, unsigned threads)
{
    astcenc_config config{};
    astcenc_context* context = nullptr;
    astcenc_error status = astcenc_config_init(ASTCENC_PRF_LDR, format.blockWidth, format.blockHeight, 1,
                                               ASTCENC_PRE_FAST, flags, &config);
    if (status == ASTCENC_SUCCESS)
        status = astcenc_context_alloc(&config, threads, &context);
    if (status != ASTCENC_SUCCESS)
        return failure(status);
    return Context(context, astcenc_context_free);
}

} // namespace

Result<> decodeAstc(std::string_view blocks, TexelFormat format, Picture& picture)
{
    const Result<Context> context = makeContext(format, ASTCENC_FLG_DECOMPRESS_ONLY, 1);
    if (!context)
        return fail(context.error());
    void* pixels = picture.pixels.data();
    astcenc_image image{unsigned(picture.width), unsigned(picture.height), 1, ASTCENC_TYPE_U8, &pixels};
    const astcenc_error status =
        astcenc_decompress_image(context->get(), unsignedBytes(blocks), blocks.size(), &image, &kRgba, 0);
    return status == ASTCENC_SUCCESS ? Result<>() : failure(status);
}

Result<std::string> encodeAstc(const Picture& picture, const Progress& progress)
{
    constexpr int kBandHeight = 128;
    const TexelFormat format = TexelFormat::astc(0);
    const std::size_t threads = workerCount();
    const Result<Context> context = makeContext(format, ASTCENC_FLG_SELF_DECOMPRESS_ONLY, unsigned(threads));
    if (!context)
        return fail(context.error());
    std::string blocks(format.bytesFor(picture.width, picture.height), '\0');
    for (int top = 0; top < picture.height; top += kBandHeight) {
        if (!proceed(progress, double(top) / picture.height))
            return fail(cancelled());
        void* pixels = const_cast<std::uint8_t*>(picture.at(0, top));
        astcenc_image band{unsigned(picture.width), unsigned(std::min(kBandHeight, picture.height - top)), 1,
                           ASTCENC_TYPE_U8, &pixels};
        const std::size_t offset = top == 0 ? 0 : format.bytesFor(picture.width, top);
        std::vector<astcenc_error> statuses(threads);
        forEachInParallel(threads, [&](std::size_t thread) {
            statuses[thread] = astcenc_compress_image(context->get(), &band, &kRgba,
                                                      reinterpret_cast<std::uint8_t*>(&blocks[offset]),
                                                      blocks.size() - offset, unsigned(thread));
        });
        if (statuses.front() != ASTCENC_SUCCESS)
            return failure(statuses.front());
        astcenc_compress_reset(context->get());
    }
    return blocks;
}

} // namespace diorama
