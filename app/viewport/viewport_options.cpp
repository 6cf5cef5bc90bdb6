#include "app/viewport/viewport_options.h"

#include "app/session/workbench.h"
#include "app/viewport/tool.h"

#include <QSettings>

namespace diorama {
namespace {

constexpr const char* kGridSizeKey = "viewport/gridSize";

} // namespace

ViewportOptions::ViewportOptions(Workbench& workbench)
    : QObject(&workbench), gridSize_(fromQt(QSettings().value(kGridSizeKey, QPointF(32, 32)).toPointF()))
{
    gridSize_ = {std::max(1.0, gridSize_.x), std::max(1.0, gridSize_.y)};
    const auto addSwitch = [&](Command command, bool usual) {
        const QString key = "viewport/" + command.id;
        QAction* action = workbench.addCommand(std::move(command));
        action->setCheckable(true);
        action->setChecked(QSettings().value(key, usual).toBool());
        connect(action, &QAction::toggled, this, [this, key](bool on) {
            QSettings().setValue(key, on);
            emit changed();
        });
        return action;
    };
    grid = addSwitch({"view.grid", tr("Show Grid"), Menu::View, 12, {{"Ctrl+'"}}, "grid"}, false);
    rulers = addSwitch({"view.rulers", tr("Show Rulers"), Menu::View, 12, {{"Ctrl+R"}}}, true);
    guides = addSwitch({"view.guides", tr("Show Guides"), Menu::View, 12, {{"Ctrl+;"}}}, true);
    minimap = addSwitch({"view.minimap", tr("Show Minimap"), Menu::View, 12}, true);
    cameraFrame = addSwitch({"view.cameraFrame", tr("Show Game Camera"), Menu::View, 12}, true);
    effects = addSwitch({"view.effects", tr("Show Filters"), Menu::View, 12, {}, "filter"}, true);
    snap = addSwitch({"snap.enabled", tr("Snap"), Menu::Tools, 90, {{"Shift+S"}}, "snap"}, true);
    snapPixels = addSwitch({"snap.pixels", tr("Snap to Pixels"), Menu::Tools, 90}, true);
    snapGrid = addSwitch({"snap.grid", tr("Snap to Grid"), Menu::Tools, 90}, false);
    snapGuides = addSwitch({"snap.guides", tr("Snap to Guides"), Menu::Tools, 90}, true);
    snapNeighbours = addSwitch({"snap.neighbours", tr("Snap to Neighbours"), Menu::Tools, 90}, true);
    connect(snapGrid, &QAction::triggered, this,
            [this](bool on) { grid->setChecked(on || grid->isChecked()); });
}

void ViewportOptions::setGridSize(Point size)
{
    gridSize_ = size;
    QSettings().setValue(kGridSizeKey, toQt(size));
    emit changed();
}

} // namespace diorama
