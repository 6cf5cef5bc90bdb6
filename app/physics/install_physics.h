#pragma once

namespace diorama {

class Workbench;

/// Bodies, joints and the simulation.
void installPhysics(Workbench& workbench);

} // namespace diorama
