#pragma once

#include "core/export/export_job.h"

namespace diorama::phaser {

/// Says, for each filter stack, layer shader, mask and drawn texture, that the Phaser export lacks it.
void noteEffects(const ExportJob& job);

} // namespace diorama::phaser
