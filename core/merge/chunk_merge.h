#pragma once

#include "core/merge/json_outline.h"

namespace diorama {

/// How the pointer to a tile layer's chunks ends.
inline constexpr std::string_view kChunksPlace = "/tiles/chunks";

struct MergedChunk {
    std::optional<JsonOutline> chunk; ///< Unset if no tile is left in it.
    std::optional<Text> conflict;
};

/// Tile by tile. Null is a chunk with no tiles.
MergedChunk mergeChunk(const std::string& key, const JsonOutline* base, const JsonOutline* preferred,
                       const JsonOutline* other);

} // namespace diorama
