#pragma once

// Where selected things show, on the stage.

#include "core/pick/picker.h"

namespace diorama {

/// True for a selected sprite or instance, and for a member of a selected group.
bool isSelected(const Scene& scene, const Selection& selection, const SpriteSource& source);

/// The box around all that the selection draws, after `toBasis`. It costs what is selected, but a large
/// scatter is measured roughly, by its index. Something that draws nothing counts as its position.
Box boundsOf(const Picker& picker, const Selection& selection, const Affine& toBasis = {});
/// One box for each object and then each instance.
std::vector<Box> boxesOf(const Picker& picker, const Selection& selection);

/// True if it holds more than `limit` sprites, or a scatter or the like. Costs no more than `limit`.
bool holdsMoreThan(const Scene& scene, const Selection& selection, std::size_t limit);

/// The selected sprites and instances, and the members of selected groups.
std::vector<SpriteRef> spritesOf(const Picker& picker, const Selection& selection);
/// The quads of the selected sprites and instances, and of the members of selected groups, that show in
/// `view`. Costs the lesser of what is selected and what is seen. Nothing if there would be more than
/// `limit`.
std::vector<Quad> outlinesOf(const Picker& picker, const Selection& selection, const Box& view,
                             std::size_t limit);

/// What a box on the stage may snap to, in the world: the game's first screen, and the plain sprites in view
/// or, in a crowd, close by.
std::vector<Box> neighboursOf(const Picker& picker, const Camera& camera, const Box& box,
                              const Selection& ignored);

/// The first object or instance of a selection, which stands for the rest.
struct Lead {
    Object object;
    ObjectKey key{}; ///< For an instance, its scatter.
    SpriteRef sprite;
    Affine shown;   ///< From its own coordinates to the stage.
    Affine resting; ///< The same with nothing animated.
    Point scroll{1};
};

/// The selection must not be empty.
Lead leadOf(const Picker& picker, ArtLibrary& art, const Selection& selection);

} // namespace diorama
