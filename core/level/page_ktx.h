#pragma once

#include "core/level/page.h"

#include <map>
#include <optional>
#include <string_view>

namespace diorama {

/// The parts of a KTX 1 file, as views into its bytes.
struct Ktx1File {
    std::uint32_t type = 0; ///< This and the formats are OpenGL's names.
    std::uint32_t format = 0;
    std::uint32_t internalFormat = 0;
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    std::map<std::string_view, std::string_view> values;
    std::vector<std::string_view> levels; ///< Never empty. Of a cube map, the first face.
};

/// Empty if the file is cut off or is something else.
std::optional<Ktx1File> splitKtx1(std::string_view bytes);

/// A compressed page as an export wrote it. Empty if the bytes are something else.
std::optional<Page> pageFromKtx(std::string_view bytes, TextureFilter filter);

} // namespace diorama
