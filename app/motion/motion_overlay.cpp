#include "app/motion/motion_overlay.h"

#include "app/motion/channel_look.h"
#include "app/motion/frame_drawing.h"
#include "app/motion/motion_editor.h"
#include "app/viewport/marks.h"
#include "app/viewport/viewport.h"
#include "core/motion/track_edits.h"

#include <QAction>
#include <QPainter>
#include <QSettings>

#include <glm/glm.hpp>

namespace diorama {
namespace {

constexpr const char* kShownSetting = "view/motionGuides";
constexpr std::size_t kMaxGuides = 12;
/// Screen pixels that ghosts may fill in one paint. The rest are outlines.
constexpr double kGhostArea = 400'000;

QPolygonF polygonOf(std::span<const Point> points)
{
    QPolygonF polygon;
    for (const Point point : points)
        polygon << toQt(point);
    return polygon;
}

/// Dashing a line that runs far out of view would take very long.
bool isDrawable(const QPolygonF& line, const QRectF& view)
{
    const QRectF bounds = line.boundingRect().adjusted(-1, -1, 1, 1);
    return bounds.intersects(view) && bounds.width() + bounds.height() < 1e5;
}

void paintGhost(QPainter& painter, const MotionGuide::Ghost& ghost, const QRectF& view, double& areaLeft)
{
    const Box quad = ghost.art.frame->shape.quad;
    const QPolygonF outline = toQt(ghost.toScreen).map(QPolygonF(QRectF(toQt(quad.min), toQt(quad.max))));
    if (!isDrawable(outline, view))
        return;
    const QRectF shown = outline.boundingRect() & view;
    if (const double area = shown.width() * shown.height(); area <= areaLeft) {
        areaLeft -= area;
        painter.setOpacity(0.3);
        drawFrame(painter, ghost.art, ghost.toScreen);
        painter.setOpacity(1);
    } else {
        painter.setPen(QColor(255, 255, 255, 110));
        painter.drawPolyline(outline);
    }
}

void paintPath(QPainter& painter, const MotionGuide& guide, const QRectF& view, bool lead)
{
    const QColor color(255, 255, 255, lead ? 235 : 130);
    for (const std::vector<Point>& piece : guide.path) {
        if (const QPolygonF line = polygonOf(piece); isDrawable(line, view))
            marks::drawLine(painter, line, color);
    }
    painter.setPen(marks::kRim);
    painter.setBrush(color);
    std::optional<Point> last;
    for (const Point tick : lead ? std::span(guide.ticks) : std::span<const Point>()) {
        if (last && marks::reaches(tick, *last, 5))
            continue;
        painter.drawEllipse(toQt(tick), last ? 2.2 : 3.2, last ? 2.2 : 3.2);
        last = tick;
    }
    painter.setBrush(Qt::NoBrush);
}

QString describe(const MotionGuide& guide, const MotionGuide::Handle& handle)
{
    if (handle.part == GuidePart::Peak) {
        const Animation& thrown = guide.motion.find(Channel::Y)->animation;
        return MotionOverlay::tr("Peak %1, lands after %2")
            .arg(amountText(Channel::Y, arcOf(thrown, guide.gravity).value_or(Arc{}).peak),
                 timeText(thrown.duration));
    }
    std::vector channels{handle.channel};
    if (handle.channel == Channel::X || handle.channel == Channel::ScaleX)
        channels.push_back(handle.channel == Channel::X ? Channel::Y : Channel::ScaleY);
    QStringList parts;
    for (const Channel channel : channels) {
        if (const Track* track = guide.motion.find(channel)) {
            QString amount = amountText(channel, reachOf(*track, guide.gravity));
            if (isCentred(*track) && amount.front() != u'0')
                amount.replace(0, 1, u'±');
            parts << channelLabel(channel) + ' ' + amount;
        }
    }
    return parts.join("   ");
}

const MotionGuide::Handle* handleAt(const MotionGuide& guide, Point screen)
{
    const auto distance = [&](const MotionGuide::Handle& handle) { return glm::distance(handle.at, screen); };
    const auto nearest = std::ranges::min_element(guide.handles, {}, distance);
    return nearest != guide.handles.end() && distance(*nearest) <= marks::kReach + 1 ? &*nearest : nullptr;
}

} // namespace

MotionOverlay::MotionOverlay(MotionEditor& editor)
    : editor_(editor), shown_(QSettings().value(kShownSetting, true).toBool())
{
    QAction* toggle = editor.workbench().addCommand({.id = "motion.guides",
                                                     .text = tr("Show Motion Guides"),
                                                     .menu = Menu::Animation,
                                                     .group = 6,
                                                     .keys = {Qt::Key_M}});
    toggle->setCheckable(true);
    toggle->setChecked(shown_);
    QObject::connect(toggle, &QAction::toggled, &editor, [this](bool shown) {
        shown_ = shown;
        QSettings().setValue(kShownSetting, shown);
        viewportOf(editor_.workbench()).repaint();
    });
    QObject::connect(&editor.workbench(), &Workbench::sceneChanged, &editor, [this] { objects_.reset(); });
    QObject::connect(&editor, &MotionEditor::changed, &editor, [this] {
        objects_.reset();
        viewportOf(editor_.workbench()).repaint();
    });
}

MotionOverlay::Guides MotionOverlay::guides(OpenScene& scene)
{
    if (!shown_ || editor_.open() != &scene)
        return {};
    if (!objects_)
        objects_ = sampleAnimated(editor_.scene(), editor_.objects(), kSurveyedObjects);

    const Box view = Box{Point(0), scene.camera().size}.grown(200);
    const double time = scene.clock().time();
    SpaceCache spaces(editor_.scene(), time);
    Guides guides;
    for (const ObjectKey key : *objects_) {
        const Object& object = editor_.scene().object(key);
        if (guides.size() == kMaxGuides)
            break;
        if (!editor_.scene().contains(key) || !object.visible)
            continue;
        const Point stage =
            spaces.around(key).toStage(scene.camera().position, scrollOf(object))(object.position());
        if (objects_->size() > 1 && object.type == ObjectType::Sprite &&
            !view.contains(scene.camera().stageToScreen(stage)))
            continue;
        MotionGuide guide = guideOf(editor_.scene(), *scene.art(), key, scene.camera(), time);
        if (object.locked)
            guide.handles.clear();
        guides.emplace_back(key, std::move(guide));
    }
    const auto lead = std::ranges::find_if(guides, [&](const Guides::value_type& one) {
        return drag_ ? one.first == hot_->object : !one.second.handles.empty();
    });
    if (lead != guides.end())
        std::iter_swap(guides.begin(), lead);
    return guides;
}

void MotionOverlay::paint(QPainter& painter, OpenScene& scene)
{
    const Guides all = guides(scene);
    if (all.empty())
        return;
    const QRectF view(QPointF(), toQt(scene.camera().size));
    double areaLeft = kGhostArea;
    for (const auto& [key, guide] : all) {
        for (const MotionGuide::Ghost& ghost : guide.ghosts)
            paintGhost(painter, ghost, view, areaLeft);
        paintPath(painter, guide, view, key == all.front().first);
    }

    const auto& [key, guide] = all.front();
    for (const MotionGuide::Handle& handle : guide.handles) {
        const bool hot = hot_ == Grip{key, handle.part};
        const QColor color = channelColor(handle.channel);
        if (const QPolygonF stroke = polygonOf(handle.stroke); isDrawable(stroke, view))
            marks::drawLine(painter, stroke, color, 1.5);
        marks::drawHandle(painter, handle.at, marks::Handle::Diamond, color, hot);
        if (hot)
            marks::drawLabel(painter, handle.at + Point(14, 8), describe(guide, handle));
    }
}

void MotionOverlay::setHot(std::optional<Grip> hot)
{
    if (std::exchange(hot_, hot) != hot)
        viewportOf(editor_.workbench()).repaint();
}

std::optional<QCursor> MotionOverlay::hover(OpenScene& scene, const Pointer& pointer)
{
    const Guides all = guides(scene);
    const MotionGuide::Handle* handle = all.empty() ? nullptr : handleAt(all.front().second, pointer.screen);
    setHot(handle ? std::optional(Grip{all.front().first, handle->part}) : std::nullopt);
    return handle ? std::optional(QCursor(Qt::PointingHandCursor)) : std::nullopt;
}

void MotionOverlay::leave()
{
    if (!drag_)
        setHot(std::nullopt);
}

bool MotionOverlay::press(OpenScene& scene, const Pointer& pointer)
{
    const Guides all = guides(scene);
    const MotionGuide::Handle* handle = all.empty() ? nullptr : handleAt(all.front().second, pointer.screen);
    if (!handle)
        return false;
    hot_ = Grip{all.front().first, handle->part};
    drag_.emplace(all.front().second, *handle, pointer.screen);
    pressedAt_ = pointer.stage;
    pressedOnScreen_ = pointer.screen;
    zoomAtPress_ = scene.camera().zoom;
    moved_ = false;
    if (!editor_.openedMotion().empty())
        editor_.openMotion({});
    editor_.activate(handle->channel);
    return true;
}

void MotionOverlay::moveTo(const Pointer& pointer, bool done)
{
    const Point screen = pressedOnScreen_ + (pointer.stage - pressedAt_) * zoomAtPress_;
    moved_ = moved_ || !marks::reaches(screen, pressedOnScreen_, 2);
    if (!drag_ || !moved_)
        return;
    editor_.edit(drag_->part() == GuidePart::Peak ? tr("Change Arc") : tr("Change Amplitude"),
                 done ? EditPhase::Commit : EditPhase::Preview,
                 [from = drag_->guide().motion, to = drag_->moveTo(screen, pointer.shift())](
                     Scene& scene, const MotionTarget& target) { followEdit(scene, target, from, to); });
}

void MotionOverlay::drag(OpenScene& /*scene*/, const Pointer& pointer)
{
    moveTo(pointer, false);
}

void MotionOverlay::release(OpenScene& /*scene*/, const Pointer& pointer)
{
    moveTo(pointer, true);
    drag_.reset();
}

void MotionOverlay::cancel()
{
    if (std::exchange(drag_, std::nullopt))
        editor_.edit({}, EditPhase::Cancel, {});
    hot_.reset();
}

} // namespace diorama
