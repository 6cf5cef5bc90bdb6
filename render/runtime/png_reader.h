#pragma once

#include "core/level/page.h"

#include <optional>
#include <string_view>

namespace diorama {

/// A page as an export wrote it, already premultiplied. Empty if the bytes are something else.
std::optional<Page> pageFromPng(std::string_view bytes, TextureFilter filter);

} // namespace diorama
