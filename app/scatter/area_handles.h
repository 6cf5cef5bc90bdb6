#pragma once

#include "app/viewport/point_handles.h"

namespace diorama {

/// Outlines the selected scatters, and lets the corners and vertices of a lone one be dragged.
class AreaHandles : public PointHandles {
    Q_DECLARE_TR_FUNCTIONS(AreaHandles)

public:
    using PointHandles::PointHandles;

    void paint(QPainter& painter, OpenScene& open) override;

private:
    std::vector<HandleSet> handleSets(OpenScene& open) const override;
    void setPoints(Scene& scene, const HandleSet& set, std::vector<Point> points) const override;
    void moveHandle(Scene& scene, const HandleSet& set, std::size_t index, Point to,
                    const Pointer& pointer) const override;
};

} // namespace diorama
