#pragma once

#include "app/viewport/tool.h"
#include "core/motion/guide_drag.h"

#include <QCoreApplication>

namespace diorama {

class MotionEditor;

/// The selection's motions on the canvas: ghosts at their ends, their paths, and handles to shape them.
class MotionOverlay : public Overlay {
    Q_DECLARE_TR_FUNCTIONS(MotionOverlay)

public:
    /// Adds the command that shows and hides it.
    explicit MotionOverlay(MotionEditor& editor);

    void paint(QPainter& painter, OpenScene& scene) override;
    std::optional<QCursor> hover(OpenScene& scene, const Pointer& pointer) override;
    void leave() override;
    bool press(OpenScene& scene, const Pointer& pointer) override;
    void drag(OpenScene& scene, const Pointer& pointer) override;
    void release(OpenScene& scene, const Pointer& pointer) override;
    void cancel() override;

private:
    struct Grip {
        ObjectKey object{};
        GuidePart part{};
        bool operator==(const Grip&) const = default;
    };
    using Guides = std::vector<std::pair<ObjectKey, MotionGuide>>;

    /// The first has the handles.
    Guides guides(OpenScene& scene);
    void setHot(std::optional<Grip> hot);
    void moveTo(const Pointer& pointer, bool done);

    MotionEditor& editor_;
    bool shown_ = true;
    std::optional<std::vector<ObjectKey>> objects_; ///< Those that have guides; unset when out of date.
    std::optional<Grip> hot_;
    std::optional<GuideDrag> drag_;
    Point pressedAt_{0}; ///< On the stage, since the view may scroll during a drag.
    Point pressedOnScreen_{0};
    double zoomAtPress_ = 1;
    bool moved_ = false;
};

} // namespace diorama
