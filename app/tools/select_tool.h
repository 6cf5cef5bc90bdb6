#pragma once

#include "app/tools/gizmo.h"

#include <QCoreApplication>

namespace diorama {

/// Picks with clicks and marquees, nudges with the arrows, and hands drags of the selection to its gizmo.
class SelectTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SelectTool)

public:
    SelectTool(const ToolContext& context, std::unique_ptr<Gizmo> gizmo, std::function<QWidget*()> options);

    void paint(QPainter& painter, OpenScene& open) override;
    std::optional<QCursor> hover(OpenScene& open, const Pointer& pointer) override;
    void leave() override;
    bool press(OpenScene& open, const Pointer& pointer) override;
    void drag(OpenScene& open, const Pointer& pointer) override;
    void release(OpenScene& open, const Pointer& pointer) override;
    void cancel() override;
    bool scrollsAtEdge() const override { return underlay_ ? underlay_->scrollsAtEdge() : drag_ != nullptr; }
    bool doubleClick(OpenScene& open, const Pointer& pointer) override;
    bool keyPress(OpenScene& open, const QKeyEvent& event) override;
    QWidget* createOptions() override { return options_ ? options_() : nullptr; }
    bool showsOverlays() const override { return true; }

private:
    /// What lies under the pointer, in the order in which it takes a press.
    struct Hit {
        std::optional<int> handle;
        bool onSelection = false;
        Overlay* underlay = nullptr;
        SpriteRef sprite;
        std::optional<QCursor> cursor;
    };

    Hit hitAt(OpenScene& open, const Pointer& pointer);
    void beginDrag(OpenScene& open);
    void click(OpenScene& open, const Pointer& pointer);
    void paintHover(QPainter& painter, OpenScene& open);

    ToolContext context_;
    std::unique_ptr<Gizmo> gizmo_;
    std::function<QWidget*()> options_;
    std::optional<Pointer> hovering_;
    Hit hit_;
    std::optional<Pointer> pressed_;
    bool moved_ = false;
    std::unique_ptr<Drag> drag_;
    Overlay* underlay_ = nullptr;
};

} // namespace diorama
