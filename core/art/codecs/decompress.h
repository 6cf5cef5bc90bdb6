#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace diorama {

enum class Compression : std::uint8_t { Zlib, Gzip, Zstandard };

/// Nothing unless `packed` is sound and unpacks to exactly `size` bytes. Never holds more than that.
std::optional<std::string> decompress(Compression compression, std::string_view packed, std::size_t size);

} // namespace diorama
