#include "core/art/codecs/decompress.h"

#include <libdeflate.h>
#include <zstd.h>

#include <memory>

namespace diorama {

std::optional<std::string> decompress(Compression compression, std::string_view packed, std::size_t size)
{
    // Neither format can pack more tightly, so a short input is refused before anything is allocated.
    const std::size_t bestRatio = compression == Compression::Zstandard ? 32768 : 1032;
    if (size / bestRatio > packed.size())
        return std::nullopt;
    std::string bytes(size, '\0');
    bool done = false;
    if (compression == Compression::Zstandard) {
        done = ZSTD_decompress(bytes.data(), size, packed.data(), packed.size()) == size;
    } else {
        const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> inflater(
            libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
        const auto inflate =
            compression == Compression::Zlib ? libdeflate_zlib_decompress : libdeflate_gzip_decompress;
        done = inflate(inflater.get(), packed.data(), packed.size(), bytes.data(), size, nullptr) ==
               LIBDEFLATE_SUCCESS;
    }
    return done ? std::optional(std::move(bytes)) : std::nullopt;
}

} // namespace diorama
