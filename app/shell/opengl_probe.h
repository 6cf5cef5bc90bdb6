#pragma once

#include <QString>

namespace diorama {

/// Makes OpenGL 3.3 core the default for every context. Call it before the application is made.
void requestOpenGl();
/// Empty if OpenGL 3.3 core works here; otherwise what to tell the user.
QString probeOpenGl();

} // namespace diorama
