#include "app/viewport/view_status.h"

#include "app/session/open_scene.h"
#include "app/viewport/canvas.h"
#include "app/viewport/canvas_input.h"

#include <QBoxLayout>
#include <QLabel>

#include <cmath>

namespace diorama {

ViewStatus::ViewStatus(Workbench& workbench, Canvas& canvas, CanvasInput& input)
    : workbench_(workbench), canvas_(canvas), input_(input)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 8, 0);
    row->setSpacing(22);
    const auto addLabel = [&](const char* name, const QString& accessibleName) {
        auto* label = new QLabel;
        label->setObjectName(name);
        label->setAccessibleName(accessibleName);
        label->setForegroundRole(QPalette::PlaceholderText);
        label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        row->addWidget(label);
        return label;
    };
    position_ = addLabel("statusPosition", tr("Pointer position"));
    counts_ = addLabel("statusCounts", tr("Sprite counts"));
    cost_ = addLabel("statusCost", tr("Draw calls and frame time"));

    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &ViewStatus::refresh);
    const auto soon = [this](int milliseconds) {
        return [this, milliseconds] {
            if (!timer_.isActive())
                timer_.start(milliseconds);
        };
    };
    connect(&canvas, &Canvas::levelDrawn, this, soon(200));
    connect(&input, &CanvasInput::pointerMoved, this, soon(60));
    connect(&workbench, &Workbench::sceneChanged, this, soon(60));
    connect(&workbench, &Workbench::currentChanged, this, soon(0));
}

void ViewStatus::refresh()
{
    const OpenScene* open = workbench_.current();
    setVisible(open != nullptr);
    if (!open)
        return;
    const auto number = [&](std::size_t count) { return locale().toString(qulonglong{count}); };
    const std::optional<Point> pointer = input_.pointer();
    const Point world = open->camera().toWorld(pointer.value_or(Point(0)));
    position_->setText(
        pointer ? tr("X %L1   Y %L2").arg(std::floor(world.x), 0, 'f', 0).arg(std::floor(world.y), 0, 'f', 0)
                : "");

    const FrameStats& stats = canvas_.stats();
    QString counts =
        tr("Sprites %1   Drawn %2").arg(number(open->level().spriteCount()), number(stats.spritesDrawn));
    if (!open->selection().empty())
        counts = tr("Selected %1   %2").arg(number(open->selection().size()), counts);
    counts_->setText(counts);
    cost_->setText(tr("Draw calls %1   %L2 ms")
                       .arg(number(stats.drawCalls))
                       .arg(canvas_.frameMilliseconds(), 0, 'f', 1));
    // Growing only, so that the line does not shake as the digits change.
    cost_->setMinimumWidth(std::max(cost_->minimumWidth(), cost_->sizeHint().width()));
}

} // namespace diorama
