#pragma once

#include "app/viewport/tool.h"
#include "core/edit/document.h"
#include "core/scene/scatter.h"

#include <QCoreApplication>

namespace diorama {

class Workbench;

/// Draws a new scatter: a rectangle or an ellipse by dragging, and a polygon or a path by clicking its
/// vertices or by tracing it in one drag. The sprites show while it is drawn.
class ScatterTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(ScatterTool)

public:
    explicit ScatterTool(Workbench& workbench) : workbench_(workbench) {}

    QWidget* createOptions() override;
    void deactivate() override { cancel(); }
    void paint(QPainter& painter, OpenScene& open) override;
    std::optional<QCursor> hover(OpenScene& open, const Pointer& pointer) override;
    bool press(OpenScene& open, const Pointer& pointer) override;
    void drag(OpenScene& open, const Pointer& pointer) override;
    void release(OpenScene& open, const Pointer& pointer) override;
    void cancel() override;
    bool keyPress(OpenScene& open, const QKeyEvent& event) override;

private:
    bool boxed() const { return ScatterArea{shape_}.boxed(); }
    bool complete() const;
    ScatterArea area() const;
    void show(OpenScene& open);
    void finish(OpenScene& open);

    Workbench& workbench_;
    AreaShape shape_ = AreaShape::Rectangle;
    double band_ = ScatterArea{}.band;

    // What is being drawn, while the transaction is open.
    Transaction transaction_;
    std::vector<Object> sprites_;
    std::vector<Point> points_;
    std::uint32_t seed_ = 0;
    ObjectKey scatter_{};
    std::optional<Point> pointer_;
    bool tracing_ = false; ///< The first press has not been let go.
};

} // namespace diorama
