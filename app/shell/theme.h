#pragma once

#include <cstdint>

namespace diorama {

class Workbench;

/// Widgets take every colour from the palette: Highlight for the accent, Link for the accent as text or a
/// thin line, PlaceholderText for quiet text, Mid for hairlines, Base for wells and Dark for the deepest
/// ground.
enum class Theme : std::uint8_t { Dark, Light };

/// Sets the application's style and palette, as the user last chose.
void applySavedTheme();
void installThemes(Workbench& workbench);

} // namespace diorama
