#pragma once

#include "app/physics/physics_selection.h"
#include "app/viewport/point_handles.h"

namespace diorama {

/// Resizes, reshapes and moves the shapes of the one selected body.
class ShapeHandles : public PointHandles {
    Q_DECLARE_TR_FUNCTIONS(ShapeHandles)

public:
    ShapeHandles(Workbench& workbench, ShapeFocus& focus) : PointHandles(workbench), focus_(focus) {}

protected:
    std::vector<HandleSet> handleSets(OpenScene& open) const override;
    void setPoints(Scene& scene, const HandleSet& set, std::vector<Point> points) const override;
    void moveHandle(Scene& scene, const HandleSet& set, std::size_t index, Point to,
                    const Pointer& pointer) const override;

private:
    BodyShape& editShape(Scene& scene, const HandleSet& set) const;

    ShapeFocus& focus_;
};

/// The second anchor and the limits of the one selected joint.
class JointHandles : public PointHandles {
    Q_DECLARE_TR_FUNCTIONS(JointHandles)

public:
    using PointHandles::PointHandles;

protected:
    std::vector<HandleSet> handleSets(OpenScene& open) const override;
    void moveHandle(Scene& scene, const HandleSet& set, std::size_t index, Point to,
                    const Pointer& pointer) const override;
};

} // namespace diorama
