#pragma once

#include "core/support/text.h"

#include <vector>

namespace diorama {

/// `message`, followed by the known name that `name` is most likely a slip for, if one is alike.
Text withNearest(Text message, std::string_view name, const std::vector<std::string>& known);

} // namespace diorama
