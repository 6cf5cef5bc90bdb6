#pragma once

#include "core/support/error.h"

#include <QString>

namespace diorama {

/// In the user's language.
QString translate(const Text& text);
QString translate(const Error& error);

} // namespace diorama
