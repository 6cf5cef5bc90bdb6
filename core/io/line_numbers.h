#pragma once

#include "core/support/error.h"

#include <filesystem>
#include <span>

namespace diorama {

/// Gives a line to each error that has a JSON Pointer into `file` and no line yet, and names the file where
/// the error names none. A place that the file leaves out takes the line of what would hold it.
void addLineNumbers(const std::filesystem::path& file, std::span<Error> errors);

} // namespace diorama
