#pragma once

#include <filesystem>

namespace diorama::test {

/// A file or folder of the checkout, such as "resources/samples".
std::filesystem::path sourcePath(const std::filesystem::path& relative);
/// A fixture under tests/data.
std::filesystem::path dataPath(const std::filesystem::path& relative);
/// A file written by another tool. These are not part of the project: skip the test if it does not exist.
std::filesystem::path corpusPath(const std::filesystem::path& relative);
/// The built `diorama` program.
std::filesystem::path programPath();

} // namespace diorama::test
