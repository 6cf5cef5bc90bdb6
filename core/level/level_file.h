#pragma once

// The data file of an export: a level's arrays as they lie in memory, little-endian, each padded to eight
// bytes. resources/runtime/level_file.lua reads it too.
//
//   LevelFileHeader, counts and view, pages, layers, text, names, name values, each layer's pages, table
//   then for each layer: states, records, keys, reaches, drifts, bounds of blocks
//   then, to the end of the file, sections (section.h)

#include "core/level/level.h"
#include "core/level/level_names.h"

#include <functional>

namespace diorama {

inline constexpr std::uint32_t kLevelFileVersion = 2;

struct LevelFileHeader {
    std::array<char, 12> magic{'D', 'I', 'O', 'R', 'A', 'M', 'A', '\r', '\n', '\x1a', '\n', '\0'};
    std::uint32_t version = kLevelFileVersion;
    std::uint64_t size = 0;     ///< Of the whole file.
    std::uint64_t checksum = 0; ///< Of all that follows.
};

/// The file that holds a page. It is named after its content, so a new level never changes an old picture.
struct PictureName {
    enum class Container : std::uint32_t { Png, Ktx };
    std::uint64_t content = 0;
    Container container{};

    /// From the level file's folder.
    std::string path() const;
};

/// What a layer hands to the sprites that a game adds or sets in motion.
struct LayerHabits {
    Point scroll{1};
    std::uint32_t gravityClass = 0; ///< Layers of equal gravity share their motions.
};

/// What a level file holds beside the level.
struct LevelExtras {
    std::vector<PictureName> pictures; ///< By page.
    std::vector<LayerHabits> layers;
    LevelNames names;
    std::vector<std::string> sections; ///< From `SectionWriter`. Reading turns them into the level's parts.
};

struct LevelBytes {
    std::string head;
    std::vector<std::string_view>
        bulk; ///< Follows it. These are views of the level and its extras, not copies.
};

/// The level must be settled. The same level gives the same bytes.
LevelBytes writeLevelFile(const Level& level, const LevelExtras& extras);

struct LevelSource {
    std::uint64_t size = 0;
    /// Gives the next bytes, or returns false.
    std::function<bool(void* bytes, std::size_t count)> read;
    /// Null if the picture cannot be had. Called before the bulk is read, while an export that replaces the
    /// level has had the least time to remove it.
    std::function<std::shared_ptr<const Page>(const PictureName&, TextureFilter)> loadPage;
};

enum class LevelFault : std::uint8_t { None, NotALevel, OtherVersion, Damaged, Picture };

struct LevelFile {
    LevelFileHeader header;
    Level level;
    LevelExtras extras;
};

/// Checks every length, index and address, so a level that it accepts is safe to use. After a fault, `file`
/// holds nothing of use but its header.
LevelFault readLevelFile(const LevelSource& source, LevelFile& file);

} // namespace diorama
