#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace diorama {

/// The known name that `name` is most likely a slip for, or nothing if none is alike.
std::optional<std::string> nearestName(std::string_view name, const std::vector<std::string>& known);

} // namespace diorama
