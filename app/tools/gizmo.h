#pragma once

#include "app/tools/drag.h"

namespace diorama {

/// What sets the selecting tools apart: their handles, and what dragging the selection itself does.
class Gizmo {
public:
    /// The selection's own pixels. Handles are numbered from zero.
    static constexpr int kBody = -1;
    static constexpr int kPivot = -2;

    virtual ~Gizmo() = default;

    virtual std::optional<int> handleAt(const Camera&, const SelectionFrame&, Point) const
    {
        return std::nullopt;
    }
    virtual QCursor cursorFor(const SelectionFrame&, int) const { return Qt::SizeAllCursor; }
    virtual void paint(QPainter& painter, const Camera& camera, const SelectionFrame& frame,
                       std::optional<int> hot) const;
    /// By default this moves the pivot or the selection.
    virtual std::unique_ptr<Drag> begin(const ToolContext& context, OpenScene& open,
                                        const SelectionFrame& frame, int handle, const Pointer& start) const;
};

std::unique_ptr<Gizmo> moveGizmo();
std::unique_ptr<Gizmo> rotateGizmo();
std::unique_ptr<Gizmo> scaleGizmo();
std::unique_ptr<Gizmo> originGizmo();

} // namespace diorama
