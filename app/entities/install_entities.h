#pragma once

namespace diorama {

class Workbench;

void installEntities(Workbench& workbench);

} // namespace diorama
