#pragma once

#include "app/viewport/view_context.h"
#include "core/edit/document.h"

#include <QCoreApplication>

namespace diorama {

/// Shows the scene's guides, and moves them. One that is dragged out of the view is removed.
class GuideLines : public Overlay {
    Q_DECLARE_TR_FUNCTIONS(GuideLines)

public:
    explicit GuideLines(const ViewContext& context) : context_(context) {}

    /// Like `press`, for a guide that does not exist yet.
    void pullNew(OpenScene& open, Axis axis);

    void paint(QPainter& painter, OpenScene& open) override;
    std::optional<QCursor> hover(OpenScene& open, const Pointer& pointer) override;
    bool press(OpenScene& open, const Pointer& pointer) override;
    void drag(OpenScene& open, const Pointer& pointer) override;
    void release(OpenScene&, const Pointer&) override { transaction_.commit(); }
    void cancel() override { transaction_.cancel(); }
    bool scrollsAtEdge() const override { return false; }

private:
    std::optional<std::size_t> guideAt(const OpenScene& open, const Pointer& pointer) const;

    ViewContext context_;
    Transaction transaction_;
    std::size_t index_ = 0; ///< Past the end for a new one.
    Guide dragged_;
    Point screen_{0};
};

} // namespace diorama
