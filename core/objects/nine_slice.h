#pragma once

#include <cstdint>
#include <optional>

namespace diorama {

enum class SliceFill : std::uint8_t { Stretch, Tile };

/// The part of an `ObjectType::NineSlice`, which shows the object's `texture` and `frame` at another size
/// with its corners kept. A three-slice has no top and bottom. Its origin is the frame's pivot unless set.
struct NineSlice {
    std::optional<double> width; ///< Unset is the frame's.
    std::optional<double> height;
    /// In pixels of the untrimmed frame. Unset is the atlas's border, or else a third of the frame.
    std::optional<double> left;
    std::optional<double> top;
    std::optional<double> right;
    std::optional<double> bottom;
    SliceFill fillX = SliceFill::Stretch;
    SliceFill fillY = SliceFill::Stretch;
    bool hollow = false; ///< Leaves out the middle.

    bool operator==(const NineSlice&) const = default;
};

} // namespace diorama
