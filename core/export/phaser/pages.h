#pragma once

// A SpriteGPULayer has one picture and reads neither trim nor rotation, so frames are packed anew: whole,
// upright, and with all that a layer shows on one page where they fit.

#include "core/art/picture.h"
#include "core/level/level.h"

#include <map>
#include <unordered_map>

namespace diorama::phaser {

/// The largest page that every phone can hold.
inline constexpr int kPortableSide = 4096;

/// The frames of each frame or clip, by its address. Those of one must share a page.
using Art = std::map<Address, std::vector<Address>>;
/// The page of each frame or clip.
using PageChoice = std::unordered_map<Address, int>;

/// An untrimmed frame on a page.
struct Cut {
    Address frame = 0;
    PixelRect rect;
    Point density{1};  ///< Pixels of the page for one of the scene.
    Point coverage{1}; ///< The frame's share of `rect`, which has whole pixels.
    Point pivot{0.5};  ///< Of `rect`.

    Point size() const { return {rect.width, rect.height}; }
    /// What a layer adds to the origin of a frame with a pivot. It rounds to whole pixels.
    Point pivotShift() const;
};

/// A step of an animation.
struct ReelCell {
    int cut = 0;
    Point shift{0}; ///< Whole pixels that are added to the origin.
};

/// A layer counts cells: the whole picture, then each of `cuts`, then each of `reelCells`.
struct PackedPage {
    TextureFilter filter{};
    glm::ivec2 size{0};
    std::vector<Cut> cuts;
    std::unordered_map<Address, int> cutOfFrame;
    std::vector<ReelCell> reelCells;
};

struct PagePlan {
    std::vector<PackedPage> pages;
    std::vector<PageChoice> choices;
};

/// Gives a choice for each of `users`.
Result<PagePlan> planPages(const Level& level, const std::vector<Art>& users);
/// Premultiplied.
Picture paintPage(const Level& level, const PackedPage& page);

} // namespace diorama::phaser
