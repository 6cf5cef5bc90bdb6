#pragma once

#include "app/viewport/marks.h"
#include "app/viewport/plane_view.h"
#include "core/edit/document.h"
#include "core/edit/snapping.h"

#include <QCoreApplication>

namespace diorama {

class Workbench;

/// Points that can be dragged: the vertices of a line, or any handles at all.
struct HandleSet {
    enum class Links : std::uint8_t { None, Open, Closed };

    ObjectKey object{};
    std::size_t part = 0; ///< Tells apart the sets of one object, for whoever makes them.
    PlaneView view;
    std::vector<Point> points;
    Links links = Links::None; ///< Linked points can be added, and removed down to two or three.
    QString label;             ///< Of the undo step that moves one.
    QColor color = marks::kSelection;
    marks::Handle look = marks::Handle::Round;
    bool snaps = true;
    /// A drag anywhere on an edge adds a vertex. Otherwise only one from its middle does, and the rest of the
    /// edge is left for moving the object.
    bool edgesAdd = false;
    std::size_t mostPoints = std::numeric_limits<std::size_t>::max();
};

/// `pointer` in the plane, snapped by the user's settings, with the lines that say why. Nothing of `ignored`
/// attracts it.
std::pair<Point, Snap> snappedPoint(Workbench& workbench, OpenScene& open, const PlaneView& view,
                                    const Pointer& pointer, const Selection& ignored = {});
/// The nearest point to `to` that lies at a multiple of 45° from `from`.
Point keptStraight(Point from, Point to);

/// An overlay whose handles are dragged, each drag being one undo step. A double-click on an edge adds a
/// vertex, and a double-click or Delete on a vertex removes it. It paints the handles, but no lines.
class PointHandles : public Overlay {
    Q_DECLARE_TR_FUNCTIONS(PointHandles)

public:
    explicit PointHandles(Workbench& workbench) : workbench_(workbench) {}

    void paint(QPainter& painter, OpenScene& open) override;
    std::optional<QCursor> hover(OpenScene& open, const Pointer& pointer) override;
    void leave() override { setHot({}); }
    bool press(OpenScene& open, const Pointer& pointer) override;
    void drag(OpenScene& open, const Pointer& pointer) override;
    void release(OpenScene& open, const Pointer& pointer) override;
    void cancel() override { transaction_.cancel(); }
    bool doubleClick(OpenScene& open, const Pointer& pointer) override;
    bool keyPress(OpenScene& open, const QKeyEvent& event) override;

protected:
    /// What can be dragged now. Asked for each picture and each move of the pointer.
    virtual std::vector<HandleSet> handleSets(OpenScene& open) const = 0;
    // Both get the scene and the set as they were before the gesture.
    /// For linked points.
    // NOLINTNEXTLINE(performance-unnecessary-value-param): overriders keep the points.
    virtual void setPoints(Scene&, const HandleSet&, std::vector<Point>) const {}
    /// By default this calls `setPoints`, and Shift keeps the move straight.
    virtual void moveHandle(Scene& scene, const HandleSet& set, std::size_t index, Point to,
                            const Pointer& pointer) const;
    virtual QCursor cursorFor(const HandleSet&, std::size_t) const { return Qt::CrossCursor; }

    Workbench& workbench() const { return workbench_; }
    bool dragging() const { return transaction_.active(); }

private:
    struct Grip {
        std::size_t set = 0;
        std::size_t index = 0;
        bool adds = false; ///< On an edge, where a new vertex would take `index`.
        Point screen{0};
        bool operator==(const Grip&) const = default;
    };

    static std::optional<Grip> gripAt(std::span<const HandleSet> sets, Point screen, bool wholeEdges = false);
    void setHot(std::optional<Grip> grip);
    void addVertex(Scene& scene, const HandleSet& set, std::size_t index, Point at) const;
    bool removeVertex(OpenScene& open, const HandleSet& set, std::size_t index);

    Workbench& workbench_;
    std::optional<Grip> hot_;
    HandleSet heldSet_;
    Grip held_;
    Point pressedAt_{0};
    bool moved_ = false;
    Snap snap_;
    Transaction transaction_;
};

} // namespace diorama
