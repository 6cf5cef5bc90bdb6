#pragma once

#include "core/pick/extent.h"

#include <QObject>

namespace diorama {

class OpenScene;
class Workbench;

/// The box and the pivot that gizmos are drawn on, on the stage.
struct SelectionFrame {
    Selection roots; ///< What a transform would move.
    Lead lead;
    Affine basis; ///< From `box` to the stage. It turns with a single object.
    Box box;
    Point pivot{0};

    /// `share` runs from 0 to 1 across the box.
    Point at(Point share) const { return basis(box.min + box.size() * share); }
    Quad quad() const { return {at({0, 0}), at({1, 0}), at({1, 1}), at({0, 1})}; }
    SelectionFrame mapped(const Affine& map) const;
};

/// Keeps the current selection's frame. A large selection is measured once for each change, not for each
/// picture.
class SelectionTracker : public QObject {
public:
    explicit SelectionTracker(Workbench& workbench);

    /// Nothing if nothing movable is selected.
    std::optional<SelectionFrame> frame(OpenScene& open);
    /// Until the selection changes. The pivot moves with the objects. Unset gives back the usual one: a
    /// single object's origin, or the middle.
    void setPivot(OpenScene& open, std::optional<Point> pivot);
    /// Transforms the selection as one undo step. `map` is given its frame.
    void transform(OpenScene& open, const QString& label,
                   const std::function<Affine(const SelectionFrame&)>& map, std::uint64_t mergeKey = 0);

private:
    void measure(OpenScene& open);

    std::optional<SelectionFrame> frame_;
    std::optional<Point> pivot_; ///< In the lead's own coordinates.
    Vantage measuredAt_;
    bool stale_ = true;
    bool large_ = false;
};

} // namespace diorama
