#pragma once

#include "core/level/effects.h"

namespace diorama {

/// The innermost scope that holds a sprite: an object's, else its layer's, else none.
int scopeOfSprite(const Effects& effects, const Level& level, int layer, Slot slot);

/// Sprites in a row of a visible list that lie in one scope. In a layer sorted by y, whatever stands between
/// the members of a scope cuts it into several.
struct ScopePiece {
    int scope = -1;
    std::size_t first = 0;
    std::size_t end = 0;
    std::size_t after = 0; ///< The piece after those inside it.
};

/// A tree in pre-order. The root is the whole list, with the layer's scope.
std::vector<ScopePiece> piecesOf(const Effects& effects, const Level& level, int layer,
                                 std::span<const Slot> slots);

/// A sprite of a visible list that shows a drawn texture.
struct TextureUse {
    std::size_t position = 0;
    int texture = 0;
};

bool mayUseDrawnTextures(const Effects& effects, const SpriteStore& store);
/// Ascending by position.
std::vector<TextureUse> textureUsesOf(const Effects& effects, const Level& level, int layer,
                                      std::span<const Slot> slots);
/// -1 for an ordinary page.
int drawnTextureOn(const Effects& effects, int page);

} // namespace diorama
