#pragma once

namespace diorama {

class TilePainting;

/// Opens the window in which the shown tileset is edited, beside the scene and with its history.
void showTilesetEditor(TilePainting& painting);

} // namespace diorama
