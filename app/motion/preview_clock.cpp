#include "app/motion/preview_clock.h"

#include "app/session/open_scene.h"
#include "app/session/workbench.h"

#include <QEvent>
#include <QWidget>

namespace diorama {
namespace {

constexpr int kTickMs = 33;
/// A longer gap than this was a pause.
constexpr qint64 kLongestTickMs = 250;

} // namespace

PreviewClock::PreviewClock(Workbench& workbench, QWidget* panel) : QObject(panel), panel_(panel)
{
    panel->installEventFilter(this);
    sinceTick_.start();
    connect(&hoverTimer_, &QTimer::timeout, this, &PreviewClock::tick);
    // Ticking with the scene's frames lets the window show both in one go.
    connect(&workbench, &Workbench::currentChanged, this, [this](OpenScene* scene) {
        disconnect(sceneClock_);
        if (!scene)
            return;
        sceneClock_ = connect(&scene->clock(), &Clock::timeChanged, this, [this, scene] {
            if (scene->clock().playing() && !hoverTimer_.isActive() && sinceTick_.elapsed() >= kTickMs)
                tick();
        });
    });
}

void PreviewClock::tick()
{
    const qint64 passed = sinceTick_.restart();
    if (panel_->visibleRegion().isEmpty())
        return;
    time_ += static_cast<double>(passed > kLongestTickMs ? kTickMs : passed);
    emit ticked();
}

bool PreviewClock::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Enter)
        hoverTimer_.start(kTickMs);
    else if (event->type() == QEvent::Leave || event->type() == QEvent::Hide)
        hoverTimer_.stop();
    return false;
}

} // namespace diorama
