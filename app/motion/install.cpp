#include "app/motion/install.h"

#include "app/motion/curve_dock.h"
#include "app/motion/frame_panel.h"
#include "app/motion/motion_commands.h"
#include "app/motion/motion_editor.h"
#include "app/motion/motion_overlay.h"
#include "app/motion/motion_panel.h"
#include "app/motion/transport.h"
#include "app/viewport/viewport.h"

namespace diorama {

void installMotion(Workbench& workbench)
{
    auto& editor = *new MotionEditor(workbench);
    addTransportCommands(editor);
    MotionCommands::add(editor);
    workbench.addPanel("curves", CurveDock::tr("Curves"), PanelPlace::Bottom, new CurveDock(editor));
    workbench.addPanel("frames", FramePanel::tr("Frames"), PanelPlace::Bottom, new FramePanel(workbench));
    workbench.addPanel("motions", MotionPanel::tr("Motions"), PanelPlace::LeftBottom,
                       new MotionPanel(editor));
    viewportOf(workbench).addOverlay(std::make_unique<MotionOverlay>(editor));
}

} // namespace diorama
