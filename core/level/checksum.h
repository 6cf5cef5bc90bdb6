#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

namespace diorama {

/// Tells damaged or changed bytes from whole ones at the speed of memory. It is no defence against forgery.
class Checksum {
public:
    static constexpr std::size_t kWord = 8;

    /// Reads whole words, padding the last with zeros.
    Checksum& add(const void* bytes, std::size_t size)
    {
        const auto* at = static_cast<const char*>(bytes);
        std::uint64_t value = value_;
        for (; size >= kWord; size -= kWord, at += kWord)
            value = mixed(value, at, kWord);
        value_ = size > 0 ? mixed(value, at, size) : value;
        return *this;
    }
    Checksum& add(std::string_view bytes) { return add(bytes.data(), bytes.size()); }
    std::uint64_t value() const { return value_; }

private:
    static std::uint64_t mixed(std::uint64_t value, const char* bytes, std::size_t size)
    {
        std::uint64_t word = 0;
        std::memcpy(&word, bytes, size);
        return std::rotl(value ^ word, 29) * 0x9E3779B97F4A7C15U;
    }

    std::uint64_t value_ = 1;
};

/// Sixteen digits, in lower case.
inline std::string hexadecimal(std::uint64_t value)
{
    std::string digits(16, '0');
    for (char& digit : digits) {
        value = std::rotl(value, 4);
        digit = "0123456789abcdef"[value & 15];
    }
    return digits;
}

} // namespace diorama
