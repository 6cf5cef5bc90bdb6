#pragma once

#include "app/tools/frame_placing.h"
#include "core/edit/document.h"

#include <QPointer>

#include <random>

class QComboBox;

namespace diorama {

/// Places one of the chosen frames, or a copy of the selection, with each click and along each drag.
class StampTool : public QObject, public Tool {
    Q_OBJECT

public:
    explicit StampTool(const ToolContext& context);

    void paint(QPainter& painter, OpenScene& open) override;
    std::optional<QCursor> hover(OpenScene& open, const Pointer& pointer) override;
    void leave() override;
    bool press(OpenScene& open, const Pointer& pointer) override;
    void drag(OpenScene& open, const Pointer& pointer) override;
    void release(OpenScene&, const Pointer&) override { transaction_.commit(); }
    void cancel() override { transaction_.cancel(); }
    bool keyPress(OpenScene& open, const QKeyEvent& event) override;
    QWidget* createOptions() override;

private:
    enum Source : std::uint8_t { Frames, Selected };

    void prefer(Source source);
    /// The preferred source, unless it is empty and the other is not.
    std::optional<Source> sourceFor(OpenScene& open);
    FramePlacing nextFrame(OpenScene& open, const Pointer& pointer) const;
    Snap shiftOfCopy(OpenScene& open, const SelectionFrame& frame, const Pointer& pointer) const;
    void stamp(OpenScene& open, const Pointer& pointer);
    void paintCopy(QPainter& painter, OpenScene& open, const Pointer& pointer);

    ToolContext context_;
    Source preferred_ = Frames; ///< Whichever the user chose from last.
    QPointer<QComboBox> sourceBox_;
    double spacing_ = 1; ///< In sizes of the stamp.
    std::optional<Pointer> pointer_;
    Transaction transaction_;
    Point first_{0}; ///< In the world, as is the next.
    Point last_{0};
    Point size_{1};
    std::minstd_rand random_;
    std::size_t draw_ = 0; ///< Picks the next frame.
};

} // namespace diorama
