#pragma once

#include "app/viewport/view_context.h"
#include "core/scene/settings.h"

#include <QWidget>

namespace diorama {

class CanvasInput;
class GuideLines;

/// World pixels along one side of the canvas. A drag from it pulls out a guide.
class Ruler : public QWidget {
    Q_OBJECT

public:
    static constexpr int kThickness = 18;

    Ruler(const ViewContext& context, Axis axis, CanvasInput& input, GuideLines& guides);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    Point onCanvas(const QMouseEvent& event) const;

    Workbench& workbench_;
    int axis_;
    CanvasInput& input_;
    GuideLines& guides_;
};

} // namespace diorama
