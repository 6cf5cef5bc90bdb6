#include "app/shell/opengl_probe.h"

#include <QCoreApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace diorama {
namespace {

QSurfaceFormat requiredFormat()
{
    QSurfaceFormat format = QSurfaceFormat::defaultFormat();
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    return format;
}

bool works(const QSurfaceFormat& format)
{
    QOpenGLContext context;
    context.setFormat(format);
    if (!context.create() || context.isOpenGLES() || context.format().version() < format.version())
        return false;
    QOffscreenSurface surface;
    surface.setFormat(context.format());
    surface.create();
    const bool current = context.makeCurrent(&surface);
    context.doneCurrent();
    return current;
}

} // namespace

void requestOpenGl()
{
    QSurfaceFormat::setDefaultFormat(requiredFormat());
}

QString probeOpenGl()
{
    if (works(requiredFormat()))
        return {};
    return QCoreApplication::translate(
        "OpenGL", "Diorama needs OpenGL 3.3 to show a scene, and this display does not offer it.\n\n"
                  "Update the graphics driver, or on Linux install Mesa and set LIBGL_ALWAYS_SOFTWARE=1. "
                  "Until then you can still edit in the panels, save and export.");
}

} // namespace diorama
