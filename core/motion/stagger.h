#pragma once

#include "core/scene/scene.h"

namespace diorama {

enum class StaggerOrder : std::uint8_t { DrawOrder, LeftToRight, TopToBottom, FromCentre, Random };

/// Starts objects' animations one after another. It sets their creation times, which delay own animations,
/// named motions and frame animations alike, and leave a named motion shared.
class Stagger {
public:
    /// One group alone stands for its members. `seed` is for `StaggerOrder::Random`.
    Stagger(const Scene& scene, std::span<const ObjectKey> objects, StaggerOrder order,
            std::uint32_t seed = 1);

    std::size_t size() const { return objects_.size(); }

    struct Timing {
        double spread = 1000; ///< Milliseconds from the first to the last.
        bool reversed = false;
        Ease ease; ///< How the delays are shared out. Never Gravity or Curve.
    };
    /// The first starts at 0. Only the first `limit` objects are changed.
    void apply(Scene& scene, const Timing& timing, std::size_t limit = SIZE_MAX) const;

private:
    std::vector<ObjectKey> objects_;
    std::vector<double> shares_; ///< 0 to 1, for each object.
};

} // namespace diorama
