#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace diorama {

class SectionReader;
struct Level;

/// A part of a level: the pages that stay bound where sprites need more than a draw call has units for. The
/// first matters most.
struct TexturePriority {
    std::vector<std::int32_t> pages;

    /// Does nothing for one that it has.
    void add(int page);
};

std::string sectionOf(const TexturePriority& priority);
bool adoptTexturePriority(SectionReader& reader, Level& level);

} // namespace diorama
