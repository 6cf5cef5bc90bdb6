#include "app/headless/headless_context.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>

namespace diorama {
namespace {

/// Devices come with the software one last. Mesa's surfaceless platform serves where none can be listed.
std::vector<EGLDisplay> displays()
{
    std::vector<EGLDisplay> displays;
    const auto queryDevices =
        reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    std::array<EGLDeviceEXT, 16> devices{};
    if (EGLint count = 0; queryDevices && queryDevices(devices.size(), devices.data(), &count)) {
        for (EGLint index = 0; index < count; ++index)
            displays.push_back(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, devices[index], nullptr));
    }
    displays.push_back(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr));
    return displays;
}

class EglContext : public HeadlessContext {
public:
    EglContext(EGLDisplay display, EGLContext context) : display_(display), context_(context) {}
    ~EglContext() override
    {
        if (eglGetCurrentContext() == context_)
            eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(display_, context_);
    }

    GlLoader loader() const override
    {
        return [](const char* name) { return reinterpret_cast<void*>(eglGetProcAddress(name)); };
    }

private:
    EGLDisplay display_;
    EGLContext context_;
};

} // namespace

Result<std::unique_ptr<HeadlessContext>> HeadlessContext::create()
{
    constexpr std::array<EGLint, 7> kAttributes{EGL_CONTEXT_MAJOR_VERSION,
                                                3,
                                                EGL_CONTEXT_MINOR_VERSION,
                                                3,
                                                EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                                EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                                EGL_NONE};
    for (EGLDisplay display : displays()) {
        if (display == EGL_NO_DISPLAY || !eglInitialize(display, nullptr, nullptr) ||
            !eglBindAPI(EGL_OPENGL_API))
            continue;
        EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, kAttributes.data());
        if (context == EGL_NO_CONTEXT)
            continue;
        auto made = std::make_unique<EglContext>(display, context);
        if (eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context))
            return made;
    }
    return fail({.message = Text::tr("drawing needs OpenGL 3.3, and no driver here offers it through EGL")});
}

} // namespace diorama
