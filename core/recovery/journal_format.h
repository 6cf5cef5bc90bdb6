#pragma once

// A journal is frames, each a `Frame` and then its entries, each an `Entry` and then its text. The first edit
// in it is the whole scene. A frame that a crash cut short fails its checksum, and ends the journal.

#include <cstdint>

namespace diorama::journal {

struct Frame {
    std::uint64_t size = 0;
    std::uint64_t checksum = 0;
    std::uint64_t endsEdit = 0; ///< A large edit takes many frames, and counts only if its last is there.
};

enum class Kind : std::uint32_t {
    Origin,   ///< The text is the file's path; `key` is one if there is unsaved work. Ends each edit.
    Version,  ///< The text is `Origin::version`.
    Head,     ///< The scene without its objects.
    Layers,   ///< The text holds the key of each of the head's layers.
    Object,   ///< A group's members have entries of their own.
    Instance, ///< With all that is under it.
    Removed,
    Chunk,    ///< Of the tile layer `key`; `parent` and `order` are its place. No text removes it.
    NoChunks, ///< The tile layer `key` starts afresh.
};

struct Entry {
    Kind kind{};
    std::uint32_t key = 0;
    std::uint32_t layer = 0;
    std::uint32_t parent = 0;
    std::uint32_t order = 0;
    std::uint32_t textSize = 0;
};

} // namespace diorama::journal
