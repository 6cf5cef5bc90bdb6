#pragma once

#include "core/level/level_file.h"
#include "render/runtime/diorama.h"

namespace diorama::game {

/// Reads a level and its pictures, from the disk if `readFile` is empty. Pages that `previous` holds are not
/// read again.
Status loadLevel(const std::string& path, const ReadFile& readFile, const LevelFile& previous,
                 LevelFile& file);

/// Unset if the file cannot be read.
std::optional<LevelFileHeader> peekHeader(const std::string& path, const ReadFile& readFile);

inline bool sameContent(const LevelFileHeader& a, const LevelFileHeader& b)
{
    return a.checksum == b.checksum && a.size == b.size && a.version == b.version && a.magic == b.magic;
}

} // namespace diorama::game
