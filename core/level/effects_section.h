#pragma once

#include "core/level/effects.h"
#include "core/level/section.h"

namespace diorama {

std::string effectsSection(const Effects& effects);
/// Checks every index and address. False if one is unsound.
bool adoptEffects(SectionReader& reader, Level& level, TableCheck& check);

} // namespace diorama
