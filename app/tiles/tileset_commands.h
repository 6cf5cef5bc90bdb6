#pragma once

#include <string>
#include <vector>

class QMenu;
class QWidget;

namespace diorama {

class TilePainting;

/// New tile layer, new integer grid, and making, editing, renaming and deleting tilesets.
void addTilesetCommands(TilePainting& painting);
/// Asks how to cut a plain picture. An atlas or a grid sheet needs no question.
void makeTilesetOf(TilePainting& painting, const std::string& texture);
/// The scene's textures that no tileset draws from, the one that is chosen in Assets first.
std::vector<std::string> spareTextures(const TilePainting& painting);
/// Offers everything that a tileset can be made from.
QMenu* createNewTilesetMenu(TilePainting& painting, QWidget* parent);

} // namespace diorama
