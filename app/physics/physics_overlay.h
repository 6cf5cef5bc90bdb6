#pragma once

#include "app/physics/physics_selection.h"
#include "app/viewport/plane_view.h"
#include "app/viewport/tool.h"

#include <QColor>

class QAction;

namespace diorama {

inline constexpr QColor kJointColor(0xff, 0x8a, 0xd8);

/// Says what type of body it is, and whether the shape is a sensor.
QColor colorOf(const Body& body, const BodyShape& shape);
void drawShape(QPainter& painter, const PlaneView& view, const BodyShape& shape, const QColor& color,
               bool filled);
/// Where a revolute joint's limit shows, in the joint's own coordinates.
Point limitPointOf(const PlaneView& view, double angle);
/// The coordinates of a body or a joint at rest.
PlaneView restingView(const OpenScene& open, const BodyFrame& frame);

/// Draws the shapes of bodies, and joints: all of them while `shown` is checked, and else the selected ones.
class PhysicsOverlay : public Overlay {
public:
    PhysicsOverlay(const QAction& shown, const ShapeFocus& focus) : shown_(shown), focus_(focus) {}

    void paint(QPainter& painter, OpenScene& open) override;

private:
    /// Of one shape, around the view.
    struct TileOutlines {
        Parts object;
        Parts scene;
        CellBox cells;
        TileSolids solids;
    };
    using TileCache = std::map<std::pair<ObjectKey, std::size_t>, TileOutlines>;

    void paintBody(QPainter& painter, OpenScene& open, ObjectKey key, const BodyFrame& frame,
                   TileCache& earlier);
    const TileSolids& tilesInView(OpenScene& open, const PlaneView& view, ObjectKey key, std::size_t shape,
                                  TileCache& earlier);

    const QAction& shown_;
    const ShapeFocus& focus_;
    TileCache tiles_;
};

} // namespace diorama
