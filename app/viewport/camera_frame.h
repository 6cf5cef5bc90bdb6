#pragma once

#include "app/viewport/view_context.h"

#include <QCoreApplication>
#include <QRectF>

namespace diorama {

/// Outlines what the game's camera sees, and where it starts. Dragging its tab or its edge moves the camera.
class CameraFrame : public Overlay {
    Q_DECLARE_TR_FUNCTIONS(CameraFrame)

public:
    explicit CameraFrame(const ViewContext& context) : context_(context) {}

    void paint(QPainter& painter, OpenScene& open) override;
    std::optional<QCursor> hover(OpenScene& open, const Pointer& pointer) override;
    bool press(OpenScene& open, const Pointer& pointer) override;
    void drag(OpenScene& open, const Pointer& pointer) override;
    void cancel() override;

private:
    QString tabText(const OpenScene& open) const;
    /// Empty if it does not show.
    QRectF tab(const OpenScene& open) const;

    ViewContext context_;
    Point grabbed_{0}; ///< In the world.
    Point start_{0};
    bool wasPinned_ = false;
};

} // namespace diorama
