#include "app/viewport/minimap.h"

#include "app/viewport/marks.h"
#include "app/viewport/sight.h"
#include "app/widgets/color_button.h"
#include "core/pick/overview.h"

#include <QMouseEvent>
#include <QPainter>

#include <glm/common.hpp>

#include <cmath>

namespace diorama {
namespace {

constexpr int kInset = 8;
constexpr double kStripThickness = 32;
constexpr double kBoxSide = 160;
constexpr double kLeastScreens = 2.5;
constexpr double kFineShare = 0.02;
constexpr std::size_t kSamples = 30'000;

} // namespace

Minimap::Minimap(const ViewContext& context, QWidget& canvas) : QWidget(&canvas), context_(context)
{
    setObjectName("minimap");
    setAccessibleName(tr("Minimap"));
    setToolTip(tr("Click or drag to travel. Shift drags finely, and the wheel steps by a screen."));
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_OpaquePaintEvent);
    hide();
    canvas.installEventFilter(this);
    rebuildTimer_.setSingleShot(true);
    connect(&rebuildTimer_, &QTimer::timeout, this, &Minimap::rebuild);
    connect(context.options.minimap, &QAction::toggled, this, &Minimap::rebuild);
    connect(&context.workbench, &Workbench::currentChanged, this, [this](OpenScene* open) {
        hide();
        rebuildTimer_.start(0);
        if (!open)
            return;
        connect(open, &OpenScene::levelChanged, this, &Minimap::rebuildSoon, Qt::UniqueConnection);
        connect(open, &OpenScene::cameraChanged, this, qOverload<>(&QWidget::update), Qt::UniqueConnection);
    });
}

bool Minimap::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        rebuildTimer_.start(0);
    return false;
}

void Minimap::rebuildSoon()
{
    // A drag puts it off until the end, but a long bake does not.
    OpenScene* open = context_.workbench.current();
    if (!rebuildTimer_.isActive() || (open && open->document().inTransaction()))
        rebuildTimer_.start(500);
}

void Minimap::rebuild()
{
    OpenScene* open = context_.workbench.current();
    if (!open || !context_.options.minimap->isChecked())
        return hide();
    const Overview overview = overviewOf(open->level(), kSamples);
    extent_ = overview.extent;
    const Point screens = extent_.size() / frameSizeOf(*open);
    if (std::max(screens.x, screens.y) < kLeastScreens)
        return hide();

    // True to shape where that fits; a longer level is squeezed to the canvas.
    longAxis_ = extent_.size().x >= extent_.size().y ? 0 : 1;
    const Point room = Point(parentWidget()->width(), parentWidget()->height()) - 2.0 * kInset;
    const double scale = std::max(std::min(kBoxSide, room.y / 4) / extent_.size()[longAxis_],
                                  kStripThickness / extent_.size()[1 - longAxis_]);
    const Point size = glm::round(glm::min(extent_.size() * scale, room));
    setGeometry(QRectF(toQt(room - size) + QPointF(kInset, kInset), QSizeF(size.x, size.y)).toRect());

    picture_ = QImage(this->size() * devicePixelRatioF(), QImage::Format_RGB32);
    picture_.setDevicePixelRatio(devicePixelRatioF());
    picture_.fill(toQColor(open->scene().view.background));
    QPainter painter(&picture_);
    for (const Overview::Dab& dab : overview.dabs) {
        QRectF place = toMap(dab.box);
        place.setSize(place.size().expandedTo({1.5, 1.5}));
        painter.fillRect(place.intersected(rect()), toQColor(dab.color));
    }
    show();
    update();
}

QRectF Minimap::toMap(const Box& world) const
{
    const Point scale = Point(width(), height()) / extent_.size();
    return {toQt((world.min - extent_.min) * scale), toQt((world.max - extent_.min) * scale)};
}

void Minimap::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.drawImage(0, 0, picture_);
    painter.setPen(palette().color(QPalette::Mid));
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    const OpenScene* open = context_.workbench.current();
    if (!open)
        return;

    const Camera& camera = open->camera();
    const QRectF view = toMap({camera.toWorld(Point(0)), camera.toWorld(camera.size)});
    const QSizeF size = view.size().expandedTo({6, 6});
    const auto kept = [](double middle, double length, double room) {
        const double from = std::clamp(middle - length / 2, 1.0, room - 7);
        return std::pair(std::round(from), std::round(std::clamp(middle + length / 2, from + 6, room - 1)));
    };
    const auto [left, right] = kept(view.center().x(), size.width(), width());
    const auto [top, bottom] = kept(view.center().y(), size.height(), height());
    painter.setRenderHint(QPainter::Antialiasing);
    marks::drawLine(painter, QRectF(QPointF(left, top), QPointF(right, bottom)), Qt::white, 2);

    const double screen = frameSizeOf(*open)[longAxis_];
    const double screens = std::ceil(extent_.max[longAxis_] / screen);
    const double at = std::floor(std::clamp(worldCenter(camera)[longAxis_], extent_.min[longAxis_],
                                            extent_.max[longAxis_]) /
                                 screen) +
                      1;
    const QString text = tr("Screen %L1 of %L2").arg(at, 0, 'f', 0).arg(screens, 0, 'f', 0);
    if (const int length = fontMetrics().horizontalAdvance(text) + 16; width() > length * 3)
        marks::drawLabel(painter, {right < width() - length - 8 ? width() - length : 4, 4}, text);
}

void Minimap::goTo(Point world)
{
    // Along a strip only the long way matters, and the other would be lost by a slip of the hand.
    const OpenScene& open = *context_.workbench.current();
    const int across = 1 - longAxis_;
    if (extent_.size()[across] < frameSizeOf(open)[across] * kLeastScreens)
        world[across] = open.camera().position[across] + frameSizeOf(open)[across] / 2;
    const Point half = glm::min(frameSizeOf(open), extent_.size()) / 2.0;
    world[longAxis_] =
        std::clamp(world[longAxis_], (extent_.min + half)[longAxis_], (extent_.max - half)[longAxis_]);
    context_.navigator.jumpTo(world);
}

void Minimap::mousePressEvent(QMouseEvent* event)
{
    lastPointer_ = fromQt(event->position());
    fine_ = false;
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    if (!event->buttons().testFlag(Qt::LeftButton) || !context_.workbench.current())
        return;
    const Point pointer = fromQt(event->position());
    const Point scale = extent_.size() / Point(width(), height());
    const Point moved = (pointer - std::exchange(lastPointer_, pointer)) * scale;
    fine_ = fine_ || event->modifiers().testFlag(Qt::ShiftModifier);
    goTo(fine_ ? worldCenter(context_.workbench.current()->camera()) + moved * kFineShare
               : extent_.min + pointer * scale);
}

void Minimap::wheelEvent(QWheelEvent* event)
{
    if (const OpenScene* open = context_.workbench.current()) {
        Point world = worldCenter(open->camera());
        world[longAxis_] -=
            (event->angleDelta().x() + event->angleDelta().y()) / 120.0 * frameSizeOf(*open)[longAxis_];
        goTo(world);
    }
}

} // namespace diorama
