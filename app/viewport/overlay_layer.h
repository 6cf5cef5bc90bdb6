#pragma once

#include <QImage>
#include <QOpenGLBuffer>
#include <QOpenGLExtraFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>

#include <functional>
#include <span>

namespace diorama {

/// A rectangle of one colour, in device pixels.
struct Fill {
    QRect rect;
    QColor color;
};

/// Puts QPainter's work over the current framebuffer in one draw call.
///
/// Qt's OpenGL paint engine antialiases only by multisampling, and blending a whole translucent picture costs
/// a software renderer as much as the scene. So this paints on an image, and uploads and blends only the
/// tiles that were touched. Its context must be current in every call, the destructor included.
class OverlayLayer : private QOpenGLExtraFunctions {
public:
    OverlayLayer();
    ~OverlayLayer();

    /// `fills` go beneath what `paint` makes, and cost no upload.
    void draw(QSize pixels, double pixelRatio, std::span<const Fill> fills,
              const std::function<void(QPainter&)>& paint);

private:
    std::vector<QRect> paintedRuns() const;
    void upload(const QRect& run);

    QImage image_; ///< Clear between draws.
    GLuint texture_ = 0;
    QOpenGLShaderProgram program_;
    QOpenGLVertexArrayObject vertexArray_;
    QOpenGLBuffer vertices_;
};

} // namespace diorama
