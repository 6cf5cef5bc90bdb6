#pragma once

#include "core/scatter/field.h"
#include "core/scatter/sprite_maker.h"

namespace diorama {

/// Makes the sprites of one tile after another. Keeps its buffers between them.
class TileSprites {
public:
    /// The unedited sprites in `box`, arranged so that each run of a few dozen lies close together. The
    /// result lasts until the next call.
    std::span<const ScatteredSprite> make(const ScatterField& field, const SpriteMaker& maker,
                                          const InstanceEdits& edits, const Box& box, double density);

private:
    void arrange();

    std::vector<Candidate> points_;
    std::vector<ScatteredSprite> sprites_;
    std::vector<ScatteredSprite> arranged_;
    std::vector<std::uint32_t> cells_;
    std::vector<std::uint32_t> starts_;
};

} // namespace diorama
