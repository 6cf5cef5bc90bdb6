#pragma once

#include <bit>
#include <cstdint>
#include <string_view>

namespace diorama {

/// The code point of UTF-8 that starts at `at`, which moves past it. A stray byte gives U+FFFD.
inline std::uint32_t nextLetter(std::string_view text, std::size_t& at)
{
    const auto first = static_cast<std::uint8_t>(text[at++]);
    const int length = std::countl_one(first);
    std::uint32_t code = first & (0x7FU >> length);
    int taken = 1;
    for (; taken < length && at < text.size() && (text[at] & 0xC0) == 0x80; ++taken)
        code = code << 6 | (text[at++] & 0x3F);
    return length == 0 || (length > 1 && taken == length) ? code : 0xFFFD;
}

} // namespace diorama
