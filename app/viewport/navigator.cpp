#include "app/viewport/navigator.h"

#include "app/session/workbench.h"
#include "app/viewport/sight.h"
#include "core/pick/extent.h"

#include <glm/common.hpp>

#include <cmath>

namespace diorama {
namespace {

constexpr double kMargin = 28;
constexpr double kSelectionMargin = 90;
constexpr double kMostFramingZoom = 4;

} // namespace

Navigator::Navigator(Workbench& workbench) : QObject(&workbench)
{
    connect(&workbench, &Workbench::currentChanged, this, &Navigator::follow);
    connect(&workbench, &Workbench::sceneChanged, this, [this](const Changes& changes) {
        if (changes.settings)
            fitToSize();
    });
}

void Navigator::follow(OpenScene* open)
{
    open_ = open;
    if (open && !states_.contains(open)) {
        states_[open].fitted = open->camera();
        connect(open, &QObject::destroyed, this, [this, open] { states_.erase(open); });
        connect(open, &OpenScene::revealRequested, this, &Navigator::revealSelection);
    }
    fitToSize();
    emit modeChanged();
}

void Navigator::setViewSize(Point size, double pixelRatio)
{
    size_ = size;
    pixelRatio_ = pixelRatio;
    fitToSize();
}

void Navigator::fitToSize()
{
    if (!open_ || size_.x < 1 || size_.y < 1)
        return;
    State& state = states_[open_];
    Camera camera = open_->camera();
    const bool untouched = state.fitted == camera;
    camera.pan += (camera.size - size_) / 2.0;
    camera.size = size_;
    show(untouched ? fitting(camera, {Point(0), frameSizeOf(*open_)}, kMargin, 1) : camera);
    state.fitted = untouched ? std::optional(open_->camera()) : std::nullopt;
}

void Navigator::show(Camera camera)
{
    if (playerView())
        camera = fitting(camera, {Point(0), frameSizeOf(*open_)}, 0, kMostZoom);
    open_->setCamera(playerView() ? camera : onWholePixels(camera, pixelRatio_));
}

Following Navigator::following() const
{
    return playerView() ? Following::Exactly : pinned() ? Following::Pinned : Following::Loosely;
}

void Navigator::panBy(Point screen)
{
    if (!open_)
        return;
    const Camera& camera = open_->camera();
    show(lookingAt(camera, worldCenter(camera) - screen / camera.zoom, frameSizeOf(*open_), following()));
}

void Navigator::zoomAt(Point screen, double zoom)
{
    if (open_ && !playerView())
        show(zoomedAt(open_->camera(), screen, zoom, frameSizeOf(*open_), following()));
}

void Navigator::zoomBySteps(Point screen, double steps)
{
    if (!open_)
        return;
    const double quarters = std::log2(open_->camera().zoom) * 4 + steps;
    zoomAt(screen, std::exp2((steps == std::round(steps) ? std::round(quarters) : quarters) / 4));
}

void Navigator::jumpTo(Point world)
{
    if (open_)
        show(lookingAt(open_->camera(), world, frameSizeOf(*open_),
                       following() == Following::Pinned ? Following::Pinned : Following::Exactly));
}

void Navigator::moveGameCamera(Point position)
{
    if (!open_)
        return;
    setPinned(true);
    show(withGameCameraAt(open_->camera(), position));
}

void Navigator::frameSelection()
{
    frameSelection(kMostFramingZoom);
}

void Navigator::revealSelection()
{
    if (open_ && !open_->selection().empty() &&
        !open_->camera().stageBox().contains(boundsOf(pickerFor(*open_), open_->selection()).center()))
        frameSelection(open_->camera().zoom);
}

void Navigator::frameSelection(double mostZoom)
{
    if (!open_)
        return;
    Camera camera = open_->camera();
    const Box frame{Point(0), frameSizeOf(*open_)};
    if (open_->selection().empty())
        return show(fitting(camera, frame, kMargin, mostZoom));

    Box box = boundsOf(pickerFor(*open_), open_->selection());
    if (following() != Following::Pinned) {
        // Bring the game's camera to where a player would see it.
        const Point scroll = leadOf(pickerFor(*open_), *open_->art(), open_->selection()).scroll;
        for (int axis = 0; axis < 2; ++axis) {
            const double away = box.center()[axis] - frame.center()[axis];
            if (std::abs(away) > frame.center()[axis] && std::abs(scroll[axis]) > 1e-3)
                camera.position[axis] += std::round(away / scroll[axis]);
        }
        box = boundsOf({open_->baker(), camera.position, open_->clock().time()}, open_->selection());
    }
    show(fitting(camera, box, kSelectionMargin, mostZoom));
}

void Navigator::frameEverything()
{
    if (!open_)
        return;
    setPlayerView(false);
    const Camera& camera = open_->camera();
    Box box = open_->level().bounds(camera.position, open_->clock().time());
    box.add(Box{Point(0), frameSizeOf(*open_)});
    show(fitting(camera, box, kMargin, kMostFramingZoom));
}

void Navigator::goToStart()
{
    if (!open_)
        return;
    Camera camera = open_->camera();
    camera.position = Point(0);
    show(fitting(camera, {Point(0), frameSizeOf(*open_)}, kMargin, 1));
    states_[open_].fitted = open_->camera();
}

bool Navigator::pinned() const
{
    return open_ && states_.at(open_).pinned;
}

void Navigator::setPinned(bool pinned)
{
    if (open_ && std::exchange(states_[open_].pinned, pinned) != pinned)
        emit modeChanged();
}

bool Navigator::playerView() const
{
    return open_ && states_.at(open_).playerView;
}

void Navigator::setPlayerView(bool on)
{
    if (!open_ || std::exchange(states_[open_].playerView, on) == on)
        return;
    Camera camera = open_->camera();
    if (on)
        states_[open_].editingZoom = camera.zoom;
    else
        camera.zoom = states_[open_].editingZoom;
    show(camera);
    emit modeChanged();
}

} // namespace diorama
