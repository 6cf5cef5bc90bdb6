#pragma once

#include "app/motion/graph_view.h"

namespace diorama {

/// Something in the curve graph that changes the active lane when dragged.
struct GraphHandle {
    enum class Part : std::uint8_t { Delay, Duration, Reach, Offset, Key };
    Part part{};
    std::size_t key = 0;
    bool operator==(const GraphHandle&) const = default;
};

/// The bar that spans a trace's first cycle. Its body is the delay's handle and its right end the duration's.
QRectF cycleBar(const GraphView& view, const Trace& trace);
/// Those that are points on the plot, in the order that they are drawn.
std::vector<GraphHandle> plotHandles(const Trace& trace);
QPointF placeOf(const GraphView& view, const Trace& trace, GraphHandle handle);
std::optional<GraphHandle> handleAt(const GraphView& view, const Trace& trace, QPointF point);

/// The track once the handle has moved `by` pixels, in numbers as round as those pixels allow.
Track draggedTrack(const GraphView& view, const Trace& trace, GraphHandle handle, QPointF by);
/// "Duration 1.2 s".
QString describe(const Trace& trace, GraphHandle handle);
QString undoLabel(GraphHandle handle);

} // namespace diorama
