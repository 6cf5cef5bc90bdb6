#pragma once

#include "core/import/import.h"

#include <QString>

namespace diorama::test {

/// Imports into `out`, writes it, and loads each scene back. Ends the test program, with the reason, if a
/// step fails or `diorama check` would find a problem.
Import importAndReload(const std::filesystem::path& source, const std::filesystem::path& out);
/// The first object of this name, or of this entity type and no name, which must exist.
ObjectKey keyNamed(const Scene& scene, std::string_view name);
/// A line for each row.
QString reportOf(const Import& import);

} // namespace diorama::test
