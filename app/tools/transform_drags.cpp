#include "app/tools/drag.h"
#include "app/viewport/marks.h"
#include "app/viewport/sight.h"
#include "app/viewport/snapper.h"
#include "core/edit/transform.h"

#include <QCoreApplication>
#include <QPainter>

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace diorama {
namespace {

constexpr double kLeastFactor = 0.001;

/// Works on the stage as it was at the press, so that the view may scroll meanwhile.
class TransformDrag : public Drag {
public:
    TransformDrag(const ToolContext& context, OpenScene& open, SelectionFrame frame, const Pointer& start,
                  const QString& label)
        : context_(context), start_(std::move(frame)), grabbed_(start.stage), screen_(start.screen),
          vantage_(pickerFor(open).vantage()), transaction_(open.document().begin(label.toStdString()))
    {
    }

    void move(OpenScene& open, const Pointer& pointer) final
    {
        screen_ = pointer.screen;
        snap_ = {};
        const Affine map = mapFor(open, pointer, pointer.stage - scrolled(open));
        if (map.axes == map_.axes && map.origin == map_.origin)
            return;
        map_ = map;
        transaction_.reapply(
            [&](Scene& scene) { transform(scene, *open.art(), start_.roots, map_, vantage_); });
    }

    void finish(OpenScene& open) final
    {
        transaction_.commit();
        // The middle of a box moves as its contents turn, and the next drag should use the same pivot.
        if (!map_.onlyShifts() && glm::length(start_.pivot - start_.lead.shown.origin) > 0)
            context_.selection.setPivot(open, frame(open)->pivot);
    }

    void paint(QPainter& painter, OpenScene& open) override
    {
        drawSnapLines(painter, open, snap_);
        if (!reading_.isEmpty())
            marks::drawLabel(painter, screen_ + 18.0, reading_);
    }

    std::optional<SelectionFrame> frame(OpenScene& open) const final
    {
        return start_.mapped(Affine::shift(scrolled(open)) * map_);
    }

protected:
    virtual Affine mapFor(OpenScene& open, const Pointer& pointer, Point at) = 0;

    /// How far the game's camera has carried the selection since the press.
    Point scrolled(const OpenScene& open) const
    {
        return (vantage_.camera - open.camera().position) * start_.lead.scroll;
    }

    Point snapped(OpenScene& open, const Pointer& pointer, Box box, Point anchor, bool freeX, bool freeY)
    {
        const Point by = scrolled(open);
        snap_ = snapOnStage(
            context_.options, open, pointer,
            {{box.min + by, box.max + by}, anchor + by, start_.lead.scroll, start_.roots, freeX, freeY});
        return snap_.shift;
    }

    ToolContext context_;
    SelectionFrame start_;
    Point grabbed_;
    Point screen_;
    QString reading_;

private:
    Vantage vantage_;
    Transaction transaction_;
    Affine map_;
    Snap snap_;
};

class MoveDrag : public TransformDrag {
    Q_DECLARE_TR_FUNCTIONS(MoveDrag)

public:
    MoveDrag(const ToolContext& context, OpenScene& open, const SelectionFrame& frame, const Pointer& start,
             std::optional<int> along)
        : TransformDrag(context, open, frame, start, tr("Move")), along_(along)
    {
    }

private:
    Affine mapFor(OpenScene& open, const Pointer& pointer, Point at) override
    {
        Point by = at - grabbed_;
        std::optional<int> along = along_;
        if (!along && pointer.shift())
            along = std::abs(by.x) >= std::abs(by.y) ? 0 : 1;
        if (along)
            by[1 - *along] = 0;
        const Box box = boxAround(start_.quad());
        by += snapped(open, pointer, {box.min + by, box.max + by}, start_.lead.resting.origin + by,
                      along != 1, along != 0);
        reading_ = tr("X %1   Y %2").arg(signedText(by.x), signedText(by.y));
        return Affine::shift(by);
    }

    static QString signedText(double value) { return (value >= 0.005 ? "+" : "") + pixelsText(value); }

    std::optional<int> along_;
};

class RotateDrag : public TransformDrag {
    Q_DECLARE_TR_FUNCTIONS(RotateDrag)

public:
    RotateDrag(const ToolContext& context, OpenScene& open, const SelectionFrame& frame, const Pointer& start)
        : TransformDrag(context, open, frame, start, tr("Rotate"))
    {
    }

    void paint(QPainter& painter, OpenScene& open) override
    {
        const QPointF pivot = toQt(open.camera().stageToScreen(frame(open)->pivot));
        marks::drawLine(painter, {{pivot, toQt(screen_)}}, marks::kHot, 1, Qt::DashLine);
        TransformDrag::paint(painter, open);
    }

private:
    Affine mapFor(OpenScene&, const Pointer& pointer, Point at) override
    {
        const Point from = grabbed_ - start_.pivot;
        const Point to = at - start_.pivot;
        double turn = glm::degrees(std::atan2(from.x * to.y - from.y * to.x, glm::dot(from, to)));

        // One object snaps to round angles of its own; several, to round turns.
        const Point across = start_.lead.resting.axes[0] * (start_.lead.object.scaleX < 0 ? -1.0 : 1.0);
        const double own = start_.roots.size() == 1 ? glm::degrees(std::atan2(across.y, across.x)) : 0;
        if (const double step = pointer.shift() ? 15 : snapsNow(context_.options, pointer) ? 1 : 0; step > 0)
            turn = std::round((own + turn) / step) * step - own;
        reading_ = tr("%1°").arg(pixelsText(std::remainder(own + turn, 360)));
        return std::abs(turn) < 1e-4 ? Affine{}
                                     : Affine::turnAndScale(glm::radians(turn)).about(start_.pivot);
    }
};

class ScaleDrag : public TransformDrag {
    Q_DECLARE_TR_FUNCTIONS(ScaleDrag)

public:
    ScaleDrag(const ToolContext& context, OpenScene& open, const SelectionFrame& frame, const Pointer& start,
              Point handle)
        : TransformDrag(context, open, frame, start, tr("Scale")), handle_(handle)
    {
    }

private:
    Affine mapFor(OpenScene& open, const Pointer& pointer, Point at) override
    {
        const bool movesX = handle_.x != 0.5;
        const bool movesY = handle_.y != 0.5;
        Point target = start_.at(handle_) + at - grabbed_;
        if (std::abs(start_.basis.axes[0].y) < 1e-6 && !(pointer.shift() && movesX && movesY))
            target += snapped(open, pointer, {target, target}, target, movesX, movesY);

        const Affine toBox = start_.basis.inverse();
        const Point handle = toBox(start_.at(handle_));
        const Point opposite = toBox(start_.at(1.0 - handle_));
        Point fixed = pointer.alt() ? opposite : toBox(start_.pivot);
        for (int axis = 0; axis < 2; ++axis) {
            // A pivot beside the handle would turn the least movement into a leap.
            if (std::abs(handle[axis] - fixed[axis]) < std::abs(handle[axis] - opposite[axis]) * 0.15)
                fixed[axis] = opposite[axis];
        }

        const Point moves(movesX ? 1 : 0, movesY ? 1 : 0);
        const Point from = (handle - fixed) * moves;
        const Point to = (toBox(target) - fixed) * moves;
        Point factor(1);
        for (int axis = 0; axis < 2; ++axis) {
            if (pointer.shift() && from != Point(0))
                factor[axis] = glm::dot(from, to) / glm::dot(from, from);
            else if (from[axis] != 0)
                factor[axis] = to[axis] / from[axis];
            factor[axis] = std::copysign(std::max(std::abs(factor[axis]), kLeastFactor), factor[axis]);
        }
        const auto percent = [](double share) { return pixelsText(std::round(share * 1000) / 10); };
        reading_ = tr("%1% × %2%").arg(percent(factor.x), percent(factor.y));
        if (factor == Point(1))
            return {};
        return start_.basis * Affine::turnAndScale(0, factor).about(fixed) * toBox;
    }

    Point handle_;
};

} // namespace

std::unique_ptr<Drag> moveDrag(const ToolContext& context, OpenScene& open, const SelectionFrame& frame,
                               const Pointer& start, std::optional<int> along)
{
    return std::make_unique<MoveDrag>(context, open, frame, start, along);
}

std::unique_ptr<Drag> rotateDrag(const ToolContext& context, OpenScene& open, const SelectionFrame& frame,
                                 const Pointer& start)
{
    return std::make_unique<RotateDrag>(context, open, frame, start);
}

std::unique_ptr<Drag> scaleDrag(const ToolContext& context, OpenScene& open, const SelectionFrame& frame,
                                const Pointer& start, Point handle)
{
    return std::make_unique<ScaleDrag>(context, open, frame, start, handle);
}

} // namespace diorama
