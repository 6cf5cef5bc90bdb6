#pragma once

// Turns what a designer typed into code that means only that text.

#include "core/scene/settings.h"

#include <span>

namespace diorama {

/// An identifier for each name, valid and distinct in C++, Lua and JavaScript alike. A name that is one
/// already keeps its spelling. Of names that are alike the first does, and the others end in _2, _3 and so
/// on.
std::vector<std::string> identifiers(std::span<const std::string_view> names);

/// A lower-case identifier that is a safe file name on every system: "Level 1" gives "level_1".
std::string fileStem(std::string_view name);
/// "level_1" gives "Level_1", and "dark_wood" gives "DarkWood".
std::string typeName(std::string_view stem);

/// With its quotes. The language reads back the same bytes, or for JavaScript the same characters.
std::string stringLiteral(std::string_view text, ExportLanguage language);
/// Quoted and on one line, with nothing that could end or extend a comment in any of the languages.
std::string commentText(std::string_view text);

/// Replaces each {{KEY}} in `pattern`, once: braces inside a value stay as they are.
std::string filledIn(std::string_view pattern, const std::map<std::string_view, std::string>& values);

} // namespace diorama
