#pragma once

#include "core/edit/space.h"
#include "core/level/camera.h"
#include "core/scene/scatter.h"

class QColor;
class QPainter;

namespace diorama {

class OpenScene;

/// Between an area's coordinates and the viewport's, as things stand now.
class AreaView {
public:
    /// For a scatter's own area.
    AreaView(OpenScene& open, ObjectKey scatter);
    /// For something new in the active layer.
    explicit AreaView(OpenScene& open);

    Point toScreen(Point place) const { return camera_.stageToScreen(toStage_(place)); }
    Point toArea(Point screen) const { return toStage_.inverse()(camera_.screenToStage(screen)); }
    /// The same on a whole pixel, unless the view is zoomed in so far that one is coarse.
    Point toAreaRounded(Point screen) const;
    /// Screen pixels to one of the area's.
    double zoom() const;
    Box screenBox() const { return {Point(0), camera_.size}; }

private:
    Camera camera_;
    Affine toStage_;
};

/// The edge of the shape, and the centre line of a path.
void drawAreaOutline(QPainter& painter, const AreaView& view, const ScatterArea& area, const QColor& color);
/// Tints what has been painted and erased, as far as it is in view.
void drawAreaMasks(QPainter& painter, const AreaView& view, const ScatterArea& area);

} // namespace diorama
