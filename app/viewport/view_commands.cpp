#include "app/viewport/view_commands.h"

#include "app/session/open_scene.h"
#include "app/viewport/canvas_input.h"

namespace diorama {

void addViewCommands(const ViewContext& context, CanvasInput& input)
{
    Workbench& workbench = context.workbench;
    Navigator& navigator = context.navigator;
    const auto add = [&](const char* id, const QString& text, int group, const QList<QKeySequence>& keys,
                         const char* icon, std::function<void(OpenScene&)> run) {
        return workbench.addCommand({id, text, Menu::View, group, keys, icon, std::move(run)});
    };
    const auto focus = [&input](OpenScene& open) {
        return input.pointer().value_or(open.camera().size / 2.0);
    };

    add("view.zoomIn", Navigator::tr("Zoom In"), 10, {{"Ctrl+="}, {"Ctrl++"}}, "",
        [&navigator, focus](OpenScene& open) { navigator.zoomBySteps(focus(open), 2); });
    add("view.zoomOut", Navigator::tr("Zoom Out"), 10, {{"Ctrl+-"}}, "",
        [&navigator, focus](OpenScene& open) { navigator.zoomBySteps(focus(open), -2); });
    add("view.actualSize", Navigator::tr("Actual Size"), 10, {{"Ctrl+0"}}, "",
        [&navigator, focus](OpenScene& open) { navigator.zoomAt(focus(open), 1); });
    add("view.frameSelection", Navigator::tr("Frame Selection"), 10, {{"F"}}, "",
        [&navigator](OpenScene&) { navigator.frameSelection(); });
    add("view.frameAll", Navigator::tr("Frame Everything"), 10, {{"Shift+F"}}, "",
        [&navigator](OpenScene&) { navigator.frameEverything(); });

    add("view.start", Navigator::tr("Game Camera to Start"), 11, {{"Shift+K"}}, "",
        [&navigator](OpenScene&) { navigator.goToStart(); });
    QAction* pin = add("view.pinCamera", Navigator::tr("Pin Game Camera"), 11, {{"K"}}, "pin",
                       [&navigator](OpenScene&) { navigator.setPinned(!navigator.pinned()); });
    QAction* player = add("view.player", Navigator::tr("Player's View"), 11, {{"V"}}, "camera",
                          [&navigator](OpenScene&) { navigator.setPlayerView(!navigator.playerView()); });
    pin->setCheckable(true);
    player->setCheckable(true);
    QObject::connect(&navigator, &Navigator::modeChanged, pin, [&navigator, pin, player] {
        pin->setChecked(navigator.pinned());
        player->setChecked(navigator.playerView());
    });

    workbench.addCommand({"view.clearGuides",
                          Navigator::tr("Clear Guides"),
                          Menu::View,
                          12,
                          {},
                          {},
                          [](OpenScene& open) {
                              open.edit(Navigator::tr("Clear Guides"),
                                        [](Scene& scene) { scene.guides.clear(); });
                          },
                          [](OpenScene& open) { return !open.scene().guides.empty(); }});
}

} // namespace diorama
