#pragma once

#include "app/cli/view_options.h"
#include "core/bake/baker.h"

namespace diorama {

/// For `render`: shows a region of the world. An empty one stands for the scene's bounds, or else for all
/// that it draws.
Result<Camera> fittedCamera(const Baker& baker, const Arguments& arguments, const ViewOptions& view,
                            const Box& region);

} // namespace diorama
