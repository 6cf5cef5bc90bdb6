#pragma once

// A chunk is saved as an object with a line for each of its rows, so that git merges edits to different rows.

#include "core/io/json_cursor.h"
#include "core/io/json_writer.h"
#include "core/tiles/tile_cells.h"

namespace diorama {

/// "3,-1".
std::string chunkKeyText(Cell chunk);
std::optional<Cell> parseChunkKey(std::string_view text);

/// Reports what is wrong, and leaves those cells empty.
Shared<TileChunk> readChunk(const JsonCursor& at, Cell chunk);
void writeChunk(JsonWriter& out, Cell chunk, const TileChunk& tiles);

/// An object of chunks by their keys.
TileCells readTileCells(const JsonCursor& at);
void writeTileCells(JsonWriter& out, const TileCells& cells);

} // namespace diorama
