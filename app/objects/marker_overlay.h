#pragma once

#include "app/viewport/tool.h"

class QAction;

namespace diorama {

/// Draws the shapes that only the editor shows, while `shown` is checked.
class MarkerOverlay : public Overlay {
public:
    explicit MarkerOverlay(const QAction& shown) : shown_(shown) {}

    void paint(QPainter& painter, OpenScene& open) override;

private:
    const QAction& shown_;
};

} // namespace diorama
