#pragma once

#include "app/tools/tool_context.h"

namespace diorama {

/// One gesture of a selecting tool. Destroying it before `finish` cancels it.
class Drag {
public:
    virtual ~Drag() = default;

    virtual void move(OpenScene& open, const Pointer& pointer) = 0;
    virtual void finish(OpenScene&) {}
    virtual void paint(QPainter&, OpenScene&) {}
    /// Where the gizmo is meanwhile, if the drag knows without measuring.
    virtual std::optional<SelectionFrame> frame(OpenScene&) const { return std::nullopt; }
};

/// `along` keeps it to a direction. Without one, Shift keeps it to the nearer axis.
std::unique_ptr<Drag> moveDrag(const ToolContext& context, OpenScene& open, const SelectionFrame& frame,
                               const Pointer& start, std::optional<int> along = {});
std::unique_ptr<Drag> rotateDrag(const ToolContext& context, OpenScene& open, const SelectionFrame& frame,
                                 const Pointer& start);
/// `handle` is a corner or the middle of a side, in shares of the frame's box.
std::unique_ptr<Drag> scaleDrag(const ToolContext& context, OpenScene& open, const SelectionFrame& frame,
                                const Pointer& start, Point handle);
std::unique_ptr<Drag> pivotDrag(const ToolContext& context, const SelectionFrame& frame);
std::unique_ptr<Drag> originDrag(const ToolContext& context, OpenScene& open, const SelectionFrame& frame);
std::unique_ptr<Drag> marqueeDrag(OpenScene& open, const Pointer& start);

/// Gives every selected sprite this origin, from 0 to 1 across its frame, and leaves its picture where it is.
void setOrigins(Scene& scene, OpenScene& open, const Selection& roots, Point origin);

} // namespace diorama
