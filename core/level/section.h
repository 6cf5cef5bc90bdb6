#pragma once

// What only some levels have travels in sections at the end of the level file. A section is its kind and then
// arrays, each after its size in bytes and padded to eight. resources/runtime/sections.lua reads them too.

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

namespace diorama {

struct LevelFile;
class TableCheck;

enum class SectionKind : std::uint64_t {
    Tiles = 1,
    Objects,
    Effects,
    Entities,
    Physics,
    Templates,
    TexturePriority
};

/// Items are plain structs without padding, so that equal levels give equal bytes.
class SectionWriter {
public:
    explicit SectionWriter(SectionKind kind) { append(&kind, sizeof kind); }

    template <class Items>
    SectionWriter& array(const Items& items)
    {
        const std::uint64_t size = items.size() * sizeof(*items.data());
        append(&size, sizeof size);
        append(items.data(), size);
        bytes_.resize((bytes_.size() + 7) / 8 * 8);
        return *this;
    }

    /// For `LevelExtras::sections`.
    std::string take() { return std::move(bytes_); }

private:
    void append(const void* data, std::size_t size) { bytes_.append(static_cast<const char*>(data), size); }

    std::string bytes_;
};

class SectionReader {
public:
    explicit SectionReader(std::string_view bytes) : bytes_(bytes) {}

    /// Copies the next array into a vector or a string. False if the bytes do not hold one.
    template <class Items>
    bool array(Items& items)
    {
        std::uint64_t size = 0;
        if (!word(size) || size > bytes_.size() || size % sizeof(*items.data()) != 0)
            return false;
        items.resize(size / sizeof(*items.data()));
        if (size > 0)
            std::memcpy(static_cast<void*>(items.data()), bytes_.data(), size);
        bytes_.remove_prefix((size + 7) / 8 * 8);
        return true;
    }

    /// False at the end.
    bool word(std::uint64_t& value)
    {
        if (bytes_.empty())
            return false;
        std::memcpy(&value, bytes_.data(), sizeof value);
        bytes_.remove_prefix(sizeof value);
        return true;
    }

private:
    std::string_view bytes_; ///< Always a multiple of eight.
};

/// Checks each section, and adds what it holds to the parts of the file's level. False if one is unsound.
bool adoptSections(std::string_view bytes, LevelFile& file, TableCheck& check);

} // namespace diorama
