#pragma once

#include "core/support/error.h"
#include "render/renderer.h"

namespace diorama {

/// An OpenGL 3.3 context that needs no display, current on the thread that made it for as long as it lives.
class HeadlessContext {
public:
    /// Takes a GPU if there is one, and software otherwise.
    static Result<std::unique_ptr<HeadlessContext>> create();
    virtual ~HeadlessContext() = default;

    virtual GlLoader loader() const = 0;
};

} // namespace diorama
