#pragma once

#include "app/session/workbench.h"
#include "app/viewport/tool.h"

#include <memory>
#include <vector>

namespace diorama {

/// The tools and overlays of the one scene view.
class Viewport : public QObject {
    Q_OBJECT

public:
    struct ToolEntry {
        QAction* action; ///< Its object name is the tool's id.
        int group;
        QString hint;
        std::unique_ptr<Tool> tool;
    };

    explicit Viewport(Workbench& workbench);

    /// Adds a checkable command to the Tools menu and the tool bar, both ordered by `command.group`. Give the
    /// command an id, a text, keys and an icon. `hint` is a line on how to use the tool.
    QAction* addTool(Command command, std::unique_ptr<Tool> tool, const QString& hint = {});
    /// Later ones lie on top and get the pointer first.
    void addOverlay(std::unique_ptr<Overlay> overlay);

    /// Shows beneath everything with any tool, and gets the pointer only if a selecting tool passes it on.
    void addUnderlay(std::unique_ptr<Overlay> underlay) { underlays_.push_back(std::move(underlay)); }
    const std::vector<std::unique_ptr<Overlay>>& underlays() const { return underlays_; }

    /// "tool.select" is the usual one.
    void chooseTool(const QString& id);
    /// Null until a tool is added.
    const ToolEntry* chosenTool() const { return chosen_ < tools_.size() ? &tools_[chosen_] : nullptr; }
    const std::vector<ToolEntry>& tools() const { return tools_; }
    /// Those that show now, top first, ending with the chosen tool.
    std::vector<Overlay*> overlays() const;

    void repaint() { emit repaintRequested(); }

signals:
    void toolAdded();
    void toolAboutToChange();
    void toolChanged();
    void repaintRequested();

private:
    Workbench& workbench_;
    std::vector<ToolEntry> tools_;
    std::vector<std::unique_ptr<Overlay>> overlays_;
    std::vector<std::unique_ptr<Overlay>> underlays_;
    std::size_t chosen_ = 0;
};

/// Made on first use, and owned by the workbench.
Viewport& viewportOf(Workbench& workbench);

} // namespace diorama
