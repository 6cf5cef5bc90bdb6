#pragma once

#include "core/scene/scatter_edits.h"
#include "core/scene/scatter_mask.h"

namespace diorama {

/// No part of an area lies farther than this from its scatter's position, in pixels.
inline constexpr double kMaxAreaReach = 1e8;
/// A density counts the sprites on this many square pixels: 100 by 100.
inline constexpr double kDensityArea = 1e4;

enum class AreaShape : std::uint8_t { Rectangle, Ellipse, Polygon, Path, Mask };

/// Where a scatter's sprites stand, in pixels from its position.
///
/// Any shape can be painted over. The cover at a point is the greater of `painted` and what `erased` leaves
/// of the shape; `AreaShape::Mask` has paint alone.
struct ScatterArea {
    AreaShape shape = AreaShape::Rectangle;
    double left = 0;
    double top = 0;
    double width = 400;
    double height = 200;
    Shared<std::vector<Point>> points; ///< Of a polygon or a path.
    double band = 64;                  ///< A path's full width.
    double feather = 0;                ///< How far inside the edge the sprites thin out.
    double cellSize = 16;              ///< Of both masks.
    ScatterMask painted;
    ScatterMask erased;

    /// True for a rectangle or an ellipse, which `left`, `top`, `width` and `height` describe.
    bool boxed() const { return shape == AreaShape::Rectangle || shape == AreaShape::Ellipse; }
    Box box() const { return {{left, top}, {left + width, top + height}}; }
    bool operator==(const ScatterArea&) const = default;
};

/// One of the things that a scatter places.
struct ScatterItem {
    Symbol frame;
    Playback playback; ///< Wins over `frame`.
    double weight = 1;
    bool operator==(const ScatterItem&) const = default;
};

/// A sprite, a group or another scatter's area that no sprite stands in.
struct ScatterAvoid {
    ObjectId object{};
    double margin = 0;
    bool operator==(const ScatterAvoid&) const = default;
};

enum class ScatterOrder : std::uint8_t { Y, Depth, Random };
enum class DepthAxes : std::uint8_t { Both, X, Y };

/// The rule that makes a scatter's sprites. Each starts from the scatter's own `Object`, and takes a value of
/// its own from each range here.
struct Scatter {
    std::uint32_t seed = 1;
    ScatterArea area;
    std::vector<ScatterItem> items; ///< None shows the texture's first frame.
    std::vector<ScatterAvoid> avoid;
    InstanceEdits edits;

    std::optional<std::uint32_t> count; ///< Wins over `density`. Erased instances are counted.
    double density = 10;                ///< Sprites on `kDensityArea` of full cover.
    double spacing = 0;

    double clumping = 0; ///< How bare the clearings are, 0 to 1.
    double clumpSize = 400;
    double clearings = 0.5;                 ///< Roughly their share of the area.
    std::optional<std::uint32_t> clumpSeed; ///< Unset takes `seed`.
    bool clumpsSwapped = false;

    Range scale{1, 1};
    Range rotation{0, 0};
    Range alpha{1, 1};
    double flipX = 0; ///< A chance.
    double flipY = 0;
    std::optional<Color> tintTo;

    double phase = 1; ///< How much of a cycle the sprites are spread over.
    Range speed{1, 1};
    Range strength{1, 1};
    double waveX = 0; ///< Milliseconds of delay for each pixel.
    double waveY = 0;

    Range depth{1, 1}; ///< Times the scroll factors. The least is the farthest.
    int depthSteps = 0;
    std::optional<Range> depthRows; ///< The area's y at the farthest and the nearest. Unset is at random.
    DepthAxes depthAxes = DepthAxes::Both;
    bool perspective = true; ///< A sprite shows at its place in the area when the view is centred there.
    double farScale = 1;
    double farAlpha = 1;
    std::optional<Color> farTint;
    ScatterOrder order = ScatterOrder::Y;

    bool operator==(const Scatter&) const = default;
};

/// Without `area`, `items`, `avoid` and `edits`.
template <>
PropertyTable<Scatter> propertiesOf();
/// Without `points` and the masks.
template <>
PropertyTable<ScatterArea> propertiesOf();
template <>
PropertyTable<ScatterItem> propertiesOf();
/// Without `object`.
template <>
PropertyTable<ScatterAvoid> propertiesOf();

} // namespace diorama
