#pragma once

#include "app/cli/view_options.h"
#include "core/bake/baker.h"

namespace diorama {

/// For `render --fit`: shows the scene's bounds, or else all that it draws.
Result<Camera> fittedCamera(const Baker& baker, const Arguments& arguments, const ViewOptions& view);

} // namespace diorama
