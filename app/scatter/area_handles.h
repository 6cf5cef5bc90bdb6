#pragma once

#include "app/scatter/area_outline.h"
#include "app/viewport/tool.h"
#include "core/edit/document.h"

#include <QCoreApplication>

namespace diorama {

class Viewport;

/// Outlines the selected scatters, and lets the corners and vertices of a lone one be dragged.
class AreaHandles : public Overlay {
    Q_DECLARE_TR_FUNCTIONS(AreaHandles)

public:
    explicit AreaHandles(Viewport& viewport) : viewport_(viewport) {}

    void paint(QPainter& painter, OpenScene& open) override;
    std::optional<QCursor> hover(OpenScene& open, const Pointer& pointer) override;
    void leave() override { setHot({}); }
    bool press(OpenScene& open, const Pointer& pointer) override;
    void drag(OpenScene& open, const Pointer& pointer) override;
    void release(OpenScene& open, const Pointer& pointer) override;
    void cancel() override { transaction_.cancel(); }
    bool doubleClick(OpenScene& open, const Pointer& pointer) override;

private:
    struct Grip {
        std::size_t index = 0;
        bool inserts = false; ///< On an edge, where a drag makes a new vertex.
        Point screen{0};
        bool operator==(const Grip&) const = default;
    };

    static std::optional<Grip> gripAt(OpenScene& open, Point screen);
    void setHot(std::optional<Grip> grip);

    Viewport& viewport_;
    std::optional<Grip> hot_;
    ObjectKey scatter_{};
    Grip held_;
    Point pressedAt_{0};
    bool moved_ = false;
    Transaction transaction_;
};

} // namespace diorama
