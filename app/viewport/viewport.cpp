#include "app/viewport/viewport.h"

#include <QAction>

namespace diorama {

Viewport::Viewport(Workbench& workbench) : QObject(&workbench), workbench_(workbench) {}

QAction* Viewport::addTool(Command command, std::unique_ptr<Tool> tool, const QString& hint)
{
    const int group = command.group;
    command.menu = Menu::Tools;
    command.run = [this, id = command.id](OpenScene&) { chooseTool(id); };
    QAction* action = workbench_.addCommand(std::move(command));
    action->setCheckable(true);
    action->setChecked(tools_.empty());
    tools_.push_back({action, group, hint, std::move(tool)});
    emit toolAdded();
    return action;
}

void Viewport::addOverlay(std::unique_ptr<Overlay> overlay)
{
    overlays_.insert(overlays_.begin(), std::move(overlay));
}

void Viewport::chooseTool(const QString& id)
{
    const auto found =
        std::ranges::find(tools_, id, [](const ToolEntry& entry) { return entry.action->objectName(); });
    if (found == tools_.end())
        return;
    for (const ToolEntry& entry : tools_)
        entry.action->setChecked(&entry == &*found);
    if (&*found == chosenTool())
        return;
    emit toolAboutToChange();
    tools_[chosen_].tool->deactivate();
    chosen_ = found - tools_.begin();
    found->tool->activate();
    emit toolChanged();
}

std::vector<Overlay*> Viewport::overlays() const
{
    std::vector<Overlay*> shown;
    const ToolEntry* chosen = chosenTool();
    if (!chosen || chosen->tool->showsOverlays()) {
        for (const auto& overlay : overlays_)
            shown.push_back(overlay.get());
    }
    if (chosen)
        shown.push_back(chosen->tool.get());
    return shown;
}

Viewport& viewportOf(Workbench& workbench)
{
    auto* viewport = workbench.findChild<Viewport*>(QString(), Qt::FindDirectChildrenOnly);
    return viewport ? *viewport : *new Viewport(workbench);
}

} // namespace diorama
