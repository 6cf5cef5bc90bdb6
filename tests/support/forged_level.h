#pragma once

#include "core/level/checksum.h"
#include "core/level/level_file.h"

namespace diorama::test {

/// A level file with an address far past its table at byte `at`, and a checksum that hides it.
inline std::string forgedLevel(std::string bytes, std::size_t at)
{
    const float address = packBits(Table::kMaxSize - 9);
    bytes.replace(at, sizeof address, reinterpret_cast<const char*>(&address), sizeof address);
    const std::uint64_t checksum =
        Checksum().add(std::string_view(bytes).substr(sizeof(LevelFileHeader))).value();
    bytes.replace(offsetof(LevelFileHeader, checksum), sizeof checksum,
                  reinterpret_cast<const char*>(&checksum), sizeof checksum);
    return bytes;
}

} // namespace diorama::test
