#pragma once

#include "core/edit/navigation.h"

#include <QObject>
#include <QPointer>

#include <map>

namespace diorama {

class OpenScene;
class Workbench;

/// Moves the current scene's camera. With no scene open, every member does nothing.
class Navigator : public QObject {
    Q_OBJECT

public:
    explicit Navigator(Workbench& workbench);

    /// In device-independent pixels.
    void setViewSize(Point size, double pixelRatio);

    /// Moves the picture by this many screen pixels.
    void panBy(Point screen);
    void zoomAt(Point screen, double zoom);
    /// In quarters of a doubling. Whole steps land on such quarters, so 100% is always met.
    void zoomBySteps(Point screen, double steps);
    /// Takes the game's camera along unless it is pinned.
    void jumpTo(Point world);
    /// Pins it too.
    void moveGameCamera(Point position);

    void frameSelection();
    /// Like `frameSelection`, but does nothing if it shows, and never zooms in.
    void revealSelection();
    void frameEverything();
    /// Puts the game's camera at zero and shows its frame.
    void goToStart();

    bool pinned() const;
    void setPinned(bool pinned);
    /// The view is the game's frame and nothing else.
    bool playerView() const;
    void setPlayerView(bool on);

signals:
    void modeChanged();

private:
    struct State {
        bool pinned = false;
        bool playerView = false;
        double editingZoom = 1;       ///< To go back to after the player's view.
        std::optional<Camera> fitted; ///< While the camera is still this, a resize fits the frame again.
    };

    void follow(OpenScene* open);
    void fitToSize();
    void show(Camera camera);
    void frameSelection(double mostZoom);
    Following following() const;

    QPointer<OpenScene> open_;
    std::map<const OpenScene*, State> states_;
    Point size_{0};
    double pixelRatio_ = 1;
};

} // namespace diorama
