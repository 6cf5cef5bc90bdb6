#pragma once

// The number of a grid's frame changes with its picture's width, so each is also found by its place, as
// "3,1".

#include "core/art/sheet.h"

namespace diorama {

/// Of the cell in that column and row.
Symbol placeName(glm::ivec2 place);
/// `size` is the columns and rows that its numbered frames were cut in.
void namePlaces(Sheet& sheet, glm::ivec2 size);
/// Its columns and rows. Zero if it is no grid.
glm::ivec2 gridSizeOf(const Sheet& sheet);
/// The name of its place if it is a cell of a grid of this size, and else its own.
Symbol lastingName(Symbol frame, glm::ivec2 gridSize);

} // namespace diorama
