#pragma once

#include "core/scene/scatter.h"
#include "tests/support/random_scenes.h"

namespace diorama {
class ArtLibrary;
}

namespace diorama::test {

struct ScatterScene {
    Scene scene;
    ObjectKey scatter{};
};

/// `glyphScene` with one layer that holds one scatter at the origin.
ScatterScene scatterScene(Scatter rule);

/// A rule over about one view of `glyphScene` that uses every range and spread.
Scatter variedRule();

/// One change of any kind to the scatter, its rule, its instances or what it avoids.
void editScatterAtRandom(ScatterScene& subject, ArtLibrary& art, SeededRandom& random);

} // namespace diorama::test
