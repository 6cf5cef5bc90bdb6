#include "app/tools/drag.h"
#include "app/tools/outlines.h"
#include "app/viewport/marks.h"
#include "app/viewport/sight.h"
#include "core/pick/extent.h"

#include <QLocale>
#include <QPainter>

namespace diorama {
namespace {

/// With more sprites than this under it, the marquee is worked out only when it is let go.
constexpr std::size_t kMostPreviewed = 20'000;

class MarqueeDrag : public Drag {
public:
    MarqueeDrag(OpenScene& open, const Pointer& start)
        : before_(open.selection()), start_(start.world), end_(start)
    {
    }

    void move(OpenScene& open, const Pointer& pointer) override
    {
        end_ = pointer;
        const Picker picker = pickerFor(open);
        const Box box = onStage(open);
        preview_ = picker.countNear(box) <= kMostPreviewed ? touched(open) : Selection();
    }

    void finish(OpenScene& open) override
    {
        const Selection taken = preview_.empty() ? touched(open) : preview_;
        if (end_.alt())
            open.document().select(before_.without(taken));
        else
            open.document().select(end_.shift() || end_.control() ? before_.with(taken) : taken);
    }

    void paint(QPainter& painter, OpenScene& open) override
    {
        const QColor color = end_.alt() ? marks::kAxisX : marks::kSelection;
        drawOutlines(painter, open, preview_, color);
        drawQuad(painter, open.camera(), quadAround(onStage(open)), Qt::white);
        if (!preview_.empty())
            marks::drawLabel(painter, end_.screen + 16.0, QLocale().toString(qulonglong{preview_.size()}),
                             color);
    }

private:
    /// A tile layer lies under everything that stands on it, so like a backdrop it must be wholly inside.
    Selection touched(OpenScene& open) const
    {
        const Picker picker = pickerFor(open);
        const Box box = onStage(open);
        Selection all = picker.touchedBy(box, before_);
        std::vector<ObjectKey> maps;
        for (const ObjectKey key : all.objects()) {
            if (open.scene().object(key).type == ObjectType::Tiles &&
                !box.contains(boundsOf(picker, Selection({key}))))
                maps.push_back(key);
        }
        if (!maps.empty())
            all = all.without(Selection(std::move(maps)));
        return all;
    }

    Box onStage(const OpenScene& open) const
    {
        Box box;
        box.add(start_ - open.camera().position);
        box.add(end_.stage);
        return box;
    }

    Selection before_;
    Selection preview_;
    Point start_; ///< In the world.
    Pointer end_;
};

} // namespace

std::unique_ptr<Drag> marqueeDrag(OpenScene& open, const Pointer& start)
{
    return std::make_unique<MarqueeDrag>(open, start);
}

} // namespace diorama
