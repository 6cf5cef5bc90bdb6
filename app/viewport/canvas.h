#pragma once

#include "app/viewport/sprite_budget.h"
#include "app/viewport/view_context.h"
#include "render/renderer.h"

#include <QElapsedTimer>
#include <QOpenGLWidget>
#include <QTimer>

class QOpenGLFramebufferObject;

namespace diorama {

class OverlayLayer;

/// Draws the current scene's level and the overlays, and drives its clock. Paused and untouched, it does
/// nothing.
class Canvas : public QOpenGLWidget {
    Q_OBJECT

public:
    explicit Canvas(const ViewContext& context);
    ~Canvas() override;

    /// Of the last time that the level was drawn.
    const FrameStats& stats() const { return stats_; }
    double frameMilliseconds() const { return frameMilliseconds_; }

    /// What the frame inspector makes of the view.
    struct Probing {
        DeviceLimits limits;
        Probe probe;
        std::function<void(QPainter&)> paint; ///< Over everything.
    };
    void setProbing(Probing probing);
    /// Draws the whole frame once more, out of sight and with a game's shaders. Nothing before the first
    /// draw.
    std::optional<FrameStats> measure();
    /// Changes whenever a measure may give another answer.
    Revision frameRevision() const { return frameRevision_; }

signals:
    void levelDrawn();

protected:
    void initializeGL() override;
    void resizeGL(int width, int height) override;
    void paintGL() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void follow(OpenScene* open);
    void releaseGl();
    void reportSize();
    void pictureChanged();
    void scheduleTick();
    DrawOptions drawOptions() const;
    void drawLevel();
    void paintOverlays(QPainter& painter);
    QString notice() const;
    QSize pixelSize() const { return size() * devicePixelRatioF(); }

    ViewContext context_;
    QPointer<OpenScene> open_;
    std::unique_ptr<Renderer> renderer_;
    std::unique_ptr<OverlayLayer> overlays_;
    /// A slow picture is kept, so that a change to the overlays alone stays quick.
    std::unique_ptr<QOpenGLFramebufferObject> kept_;
    bool keptIsCurrent_ = false;
    bool resting_ = false;
    SpriteBudget budget_;
    Revision soloRevision_ = 0;
    Probing probing_;
    Revision frameRevision_ = 0;
    FrameStats stats_;
    double frameMilliseconds_ = 0;
    QString failure_;
    QTimer tickTimer_;
    QTimer restTimer_;
    QElapsedTimer sinceTick_;
};

} // namespace diorama
