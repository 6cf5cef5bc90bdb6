#pragma once

#include "app/scatter/area_outline.h"
#include "app/viewport/tool.h"
#include "core/edit/document.h"
#include "core/scatter/brush.h"

#include <QCoreApplication>
#include <QPointer>

namespace diorama {

class NumberField;
class Workbench;

/// Paints and erases: into the selected scatter's mask, into a new scatter if none is selected, or as plain
/// sprites in the active layer. A stroke is one undo step.
class BrushTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(BrushTool)

public:
    explicit BrushTool(Workbench& workbench) : workbench_(workbench) {}

    QWidget* createOptions() override;
    void deactivate() override { cancel(); }
    void paint(QPainter& painter, OpenScene& open) override;
    std::optional<QCursor> hover(OpenScene& open, const Pointer& pointer) override;
    void leave() override;
    bool press(OpenScene& open, const Pointer& pointer) override;
    void drag(OpenScene& open, const Pointer& pointer) override;
    void release(OpenScene&, const Pointer&) override { transaction_.commit(); }
    void cancel() override { transaction_.cancel(); }
    bool keyPress(OpenScene& open, const QKeyEvent& event) override;

private:
    PlaneView viewOf(OpenScene& open) const;
    bool beginMaskStroke(OpenScene& open, Point screen);
    bool beginSpriteStroke(OpenScene& open);
    void paintSprites(OpenScene& open, const BrushMove& move);
    void eraseSprites(OpenScene& open, const BrushMove& move);

    Workbench& workbench_;
    bool plainSprites_ = false;
    bool eraser_ = false;
    double size_ = 128;
    double density_ = 100; ///< Per cent of the scatter's density, or of sprites side by side.
    double softness_ = 50;
    QPointer<NumberField> sizeField_;

    std::optional<Point> pointer_;
    bool erasing_ = false; ///< The eraser, turned round by Shift.

    // The stroke under way.
    Transaction transaction_;
    ObjectKey scatter_{};
    std::vector<Object> sprites_;
    double fullDensity_ = 0;
    SpriteStroke stroke_{0};
    Point last_{0};
};

} // namespace diorama
