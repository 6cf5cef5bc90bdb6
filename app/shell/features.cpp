#include "app/shell/features.h"

#include "app/assets/install_assets.h"
#include "app/capture/install_capture.h"
#include "app/effects/install_effects.h"
#include "app/entities/install_entities.h"
#include "app/export/install_export.h"
#include "app/frame_inspector/frame_inspector.h"
#include "app/motion/install.h"
#include "app/objects/install_objects.h"
#include "app/panels/history_panel.h"
#include "app/panels/problems_panel.h"
#include "app/physics/install_physics.h"
#include "app/prefab/install_prefabs.h"
#include "app/scatter/install_scatter.h"
#include "app/shell/bake_progress.h"
#include "app/tiles/install_tiles.h"

namespace diorama {

// Of the panels in one place, the first installed starts in front.
void installFeatures(Workbench& workbench)
{
    installAssets(workbench);
    installScatter(workbench);
    installEntities(workbench);
    installEffects(workbench);
    installPrefabs(workbench);
    installObjects(workbench);
    installPhysics(workbench);
    installMotion(workbench);
    installProblems(workbench);
    installHistory(workbench);
    installExport(workbench);
    installTiles(workbench);
    installFrameInspector(workbench);
    installCapture(workbench);
    installBakeProgress(workbench);
}

} // namespace diorama
