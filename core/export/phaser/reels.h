#pragma once

#include "core/export/phaser/pages.h"

namespace diorama::phaser {

/// A clip as a row of cells that each last equally long, which is all that a layer can play.
struct Reel {
    int firstCell = 0;
    int cellCount = 0;
    Point pivot{0.5};  ///< The origin that, with the cells' shifts, puts each frame on its own pivot.
    bool exact = true; ///< False if whole pixels could not.
};

/// When each frame of a clip ends, as a share of the whole.
std::vector<double> endsOf(const Table& table, Address clip);

/// Adds the cells to `page`, which holds the clip's frames. `followsPivot` is by axis.
Reel addReel(PackedPage& page, const Table& table, Address clip, glm::bvec2 followsPivot);

} // namespace diorama::phaser
