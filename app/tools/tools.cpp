#include "app/tools/tools.h"

#include "app/session/open_scene.h"
#include "app/tools/select_tool.h"
#include "app/tools/stamp_tool.h"
#include "app/viewport/tool_bars.h"
#include "app/widgets/icons.h"
#include "core/edit/transform.h"

#include <QBoxLayout>
#include <QToolButton>

namespace diorama {
namespace {

struct Tools {
    Q_DECLARE_TR_FUNCTIONS(Tools)
};

QWidget* originPresets(Workbench& workbench)
{
    struct Preset {
        const char* icon;
        QString text;
        Point origin;
    };
    auto* presets = buttonRow(workbench, {});
    for (const Preset& preset : {Preset{"origin-top-left", Tools::tr("Origin at Top Left"), {0, 0}},
                                 Preset{"origin-top", Tools::tr("Origin at Top"), {0.5, 0}},
                                 Preset{"origin-center", Tools::tr("Origin at Centre"), {0.5, 0.5}},
                                 Preset{"origin-bottom", Tools::tr("Origin at Foot"), {0.5, 1}}}) {
        const auto run = [preset](OpenScene& open) {
            const Selection roots = movableRootsOf(open.scene(), open.selection());
            open.edit(preset.text, [&](Scene& scene) { setOrigins(scene, open, roots, preset.origin); });
        };
        const QString id = QString(preset.icon).replace("origin-", "origin.");
        presets->layout()->addWidget(actionButton(
            workbench.addCommand({id, preset.text, Menu::None, 0, {}, preset.icon, run, hasSelection})));
    }
    return presets;
}

} // namespace

bool hasSelection(OpenScene& open)
{
    return !open.selection().empty();
}

bool hasSelectedObjects(OpenScene& open)
{
    return !open.selection().objects().empty();
}

void editAndSelect(OpenScene& open, const QString& label, const std::function<Selection(Scene&)>& edit)
{
    Transaction transaction = open.document().begin(label.toStdString());
    Selection result;
    transaction.apply([&](Scene& scene) { result = edit(scene); });
    open.document().select(result);
    transaction.commit();
}

void addTools(const ToolContext& context)
{
    Workbench& workbench = context.workbench;
    const auto add = [&](const QString& name, const QString& text, const char* key,
                         std::unique_ptr<Gizmo> gizmo, std::function<QWidget*()> options,
                         const QString& hint) {
        context.viewport.addTool({"tool." + name, text, Menu::Tools, 0, {{key}}, "tool-" + name},
                                 std::make_unique<SelectTool>(context, std::move(gizmo), std::move(options)),
                                 hint);
    };
    const auto buttons = [&workbench](const QStringList& ids) {
        return [&workbench, ids] { return buttonRow(workbench, ids); };
    };
    const auto aligning = buttons({"align.left", "align.center", "align.right", "align.top", "align.middle",
                                   "align.bottom", "distribute.across", "distribute.down"});
    add("select", Tools::tr("Select"), "Q", std::make_unique<Gizmo>(), aligning,
        Tools::tr("Shift adds, Alt picks behind, double-click goes inside"));
    add("move", Tools::tr("Move"), "W", moveGizmo(), aligning,
        Tools::tr("Shift keeps to an axis, Ctrl inverts snapping"));
    add("rotate", Tools::tr("Rotate"), "E", rotateGizmo(), buttons({"object.turnLeft", "object.turnRight"}),
        Tools::tr("Shift turns by 15°. Drag the pivot to move it."));
    add("scale", Tools::tr("Scale"), "S", scaleGizmo(), buttons({"object.flipX", "object.flipY"}),
        Tools::tr("Shift keeps proportions, Alt holds the far side"));
    add(
        "origin", Tools::tr("Move Origin"), "O", originGizmo(),
        [&workbench] { return originPresets(workbench); },
        Tools::tr("Drag the origin; the picture stays where it is"));
    context.viewport.addTool({"tool.stamp", Tools::tr("Stamp"), Menu::Tools, 0, {{"T"}}, "tool-stamp"},
                             std::make_unique<StampTool>(context),
                             Tools::tr("Click or drag to place; Shift keeps a straight line"));
}

} // namespace diorama
