#include "render/runtime/png_reader.h"

// Static, so that a game may have its own copy of the library.
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_MAX_DIMENSIONS 32768
#if defined(__GNUC__)
#pragma GCC diagnostic ignored "-Wunused-function"
#endif
#include <stb_image.h>

#include <memory>

namespace diorama {

std::optional<Page> pageFromPng(std::string_view bytes, TextureFilter filter)
{
    Page page;
    page.filter = filter;
    int channels = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()),
                              &page.width, &page.height, &channels, 4),
        stbi_image_free);
    if (!pixels)
        return std::nullopt;
    page.pixels.assign(pixels.get(), pixels.get() + std::size_t{4} * page.width * page.height);
    return page;
}

} // namespace diorama
