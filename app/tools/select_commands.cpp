#include "app/session/open_scene.h"
#include "app/tools/tools.h"
#include "app/viewport/sight.h"
#include "core/pick/queries.h"

#include <QCoreApplication>

namespace diorama {
namespace {

struct SelectCommands {
    Q_DECLARE_TR_FUNCTIONS(SelectCommands)
};

Selection lessSoloed(const OpenScene& open, const Selection& selection)
{
    const auto shows = soloFilter(open);
    if (!shows)
        return selection;
    std::vector<ObjectKey> keys = selection.objects();
    std::erase_if(keys, std::not_fn(shows));
    return Selection(std::move(keys), selection.instances());
}

} // namespace

void addSelectCommands(const ToolContext& context)
{
    const auto add = [&](const char* id, const QString& text, int group, const QList<QKeySequence>& keys,
                         Selection (*query)(OpenScene&), bool (*enabled)(OpenScene&) = nullptr) {
        const auto run = [query](OpenScene& open) { open.document().select(lessSoloed(open, query(open))); };
        context.workbench.addCommand({id, text, Menu::Select, group, keys, {}, run, enabled});
    };
    add("select.all", SelectCommands::tr("Select All"), 0, {{"Ctrl+A"}},
        [](OpenScene& open) { return allObjects(open.scene()).with(open.solo().objects); });
    add("select.layer", SelectCommands::tr("Select All in Layer"), 0, {},
        [](OpenScene& open) { return allObjects(open.scene(), open.activeLayer()); });
    add(
        "select.none", SelectCommands::tr("Select None"), 0, {{"Ctrl+Shift+A"}},
        [](OpenScene&) { return Selection(); }, hasSelection);
    add("select.invert", SelectCommands::tr("Invert Selection"), 0, {{"Ctrl+Shift+I"}},
        [](OpenScene& open) { return allObjects(open.scene()).without(open.selection()); });
    add(
        "select.sameFrame", SelectCommands::tr("Select Same Frame"), 1, {},
        [](OpenScene& open) { return withSameFrame(open.scene(), open.selection()).with(open.selection()); },
        hasSelectedObjects);
    add(
        "select.sameMotion", SelectCommands::tr("Select Same Motion"), 1, {},
        [](OpenScene& open) { return withSameMotion(open.scene(), open.selection()).with(open.selection()); },
        hasSelectedObjects);
    add(
        "select.parent", SelectCommands::tr("Select Parent"), 1, {},
        [](OpenScene& open) {
            const Selection parents = parentsOf(open.scene(), open.selection());
            return parents.empty() ? open.selection() : parents;
        },
        hasSelection);
}

} // namespace diorama
