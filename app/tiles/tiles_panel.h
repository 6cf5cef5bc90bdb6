#pragma once

class QWidget;

namespace diorama {

class TilePainting;

/// The layer to paint on, and what to paint with: tiles and terrains, or an integer grid's values.
QWidget* createTilesPanel(TilePainting& painting);
/// The list of the target's values, with the fields of the one in hand.
QWidget* createGridValues(TilePainting& painting);
/// The inspector's rows for the selected tile layers.
QWidget* createTileLayerSection(TilePainting& painting);

} // namespace diorama
