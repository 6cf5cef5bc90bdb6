#pragma once

#include "core/effects/shader_code.h"

namespace diorama {

/// A file of shaders/filters, with translatable words for its settings.
struct BuiltinFilter {
    const char* type;
    Text label;
    Text help;
    std::shared_ptr<const ShaderCode> code;
};

/// In the order that a menu lists them.
const std::vector<BuiltinFilter>& builtinFilters();
/// Null if there is none.
const BuiltinFilter* findBuiltinFilter(std::string_view type);
/// The shaders that every `Effects` starts with.
const std::array<std::shared_ptr<const ShaderCode>, 2>& supportShaders();

/// What a game finds it by.
std::string nameOf(const Filter& filter);

} // namespace diorama
