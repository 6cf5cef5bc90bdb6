#pragma once

#include "core/support/error.h"

namespace diorama {

/// Another file's error, as the message of one in the scene.
inline Text asMessage(const Error& error)
{
    return Text::tr("%1%2").arg(Error{error.file, error.path, {}, error.line}.str()).arg(error.message);
}

} // namespace diorama
