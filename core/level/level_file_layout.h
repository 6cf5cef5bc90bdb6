#pragma once

#include "core/level/level_file.h"

/// The fixed parts of a level file. None has padding, so equal levels give equal bytes.
namespace diorama::level_file {

struct Summary {
    std::int32_t width;
    std::int32_t height;
    Color background;
    std::uint32_t pixelArt;
    std::uint32_t pages;
    std::uint32_t layers;
    std::uint32_t textBytes;
    std::uint32_t names;
    std::uint32_t values;
    std::uint32_t texels;
};

struct PageEntry {
    std::uint64_t content;
    std::uint32_t container;
    std::uint32_t filter;
};

struct LayerEntry {
    double scrollX;
    double scrollY;
    std::uint32_t gravityClass;
    std::uint8_t type;
    std::uint8_t blend;
    std::uint8_t sort;
    std::uint8_t visible;
    float alpha;
    Features features;
    std::uint32_t pages;
    std::uint32_t blocks;
    std::uint32_t drifts; ///< One if the layer has that array.
};

static_assert(std::endian::native == std::endian::little);
static_assert(sizeof(LevelFileHeader) == 32 && sizeof(Summary) == 40 && sizeof(PageEntry) == 16 &&
              sizeof(LayerEntry) == 48 && sizeof(NameEntry) == 48 && sizeof(BoundsNode) == 88 &&
              sizeof(Reach) == 8 && sizeof(Drift) == 16 && sizeof(Texel) == 16);

inline std::uint64_t padded(std::uint64_t size)
{
    return (size + 7) / 8 * 8;
}

} // namespace diorama::level_file
