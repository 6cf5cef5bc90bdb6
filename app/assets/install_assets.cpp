#include "app/assets/install_assets.h"

#include "app/assets/art_watcher.h"
#include "app/assets/asset_browser.h"
#include "app/assets/grid_dialog.h"
#include "app/assets/pack_dialog.h"
#include "app/assets/replace_frame_dialog.h"
#include "app/assets/texture_files.h"
#include "app/assets/unused_textures_dialog.h"
#include "app/session/open_scene.h"
#include "app/session/translate.h"
#include "app/session/workbench.h"

#include <QAction>
#include <QMessageBox>
#include <QPushButton>

namespace diorama {

namespace {

constexpr const char* kPanel = "assets";

/// The Assets menu.
class AssetCommands : public QObject {
public:
    AssetCommands(Workbench& workbench, AssetBrowser& browser)
        : QObject(&browser), workbench_(workbench), browser_(browser)
    {
        workbench.addFileOpener([this](const QStringList& paths) { add(paths); });
        addFileCommands();
        addTextureCommands();
        addSceneCommands();
    }

private:
    void addFileCommands()
    {
        const auto asking = [this](const QString& title, ArtChoice choice) {
            return [this, title, choice] {
                askForArt(workbench_.window(), title, choice, this,
                          [this](const QStringList& paths) { add(paths); });
            };
        };
        connect(
            workbench_.addCommand(
                {"assets.add", Assets::tr("&Add Textures…"), Menu::Assets, 0, {Qt::CTRL | Qt::Key_I}, "add"}),
            &QAction::triggered, this, asking(Assets::tr("Add Textures"), ArtChoice::Files));
        connect(workbench_.addCommand(
                    {"assets.addFolder", Assets::tr("Add &Folder…"), Menu::Assets, 0, {}, "folder"}),
                &QAction::triggered, this, asking(Assets::tr("Add a Folder of Art"), ArtChoice::Folder));
        connect(workbench_.addCommand({"assets.pack", Assets::tr("&Pack an Atlas…"), Menu::Assets, 0}),
                &QAction::triggered, this, &AssetCommands::askToPack);
    }

    /// A command for the browser's current texture.
    void addForTexture(const QString& id, const QString& text,
                       const std::function<void(OpenScene&, const std::string&)>& run,
                       bool (*suits)(const Texture&) = nullptr)
    {
        const auto enabled = [this, suits](OpenScene& open) {
            const auto found = open.scene().textures.find(browser_.currentTexture().str());
            return found != open.scene().textures.end() && (!suits || suits(found->second));
        };
        QAction* action = workbench_.addCommand(
            {.id = id,
             .text = text,
             .menu = Menu::Assets,
             .group = 1,
             .run = [this, run](OpenScene& open) { run(open, browser_.currentTexture().str()); },
             .enabled = enabled});
        connect(&browser_, &AssetBrowser::currentTextureChanged, action, [this, action, enabled] {
            action->setEnabled(workbench_.current() && enabled(*workbench_.current()));
        });
    }

    void addTextureCommands()
    {
        addForTexture("assets.rename", Assets::tr("Re&name Texture"), [this](OpenScene&, const std::string&) {
            workbench_.showPanel(kPanel);
            browser_.startRenaming();
        });
        addForTexture(
            "assets.grid", Assets::tr("Cut into a &Grid…"),
            [this](OpenScene& open, const std::string& name) { editGrid(workbench_, open, name); },
            canCutIntoGrid);
        addForTexture(
            "assets.relink", Assets::tr("Re&link Texture…"),
            [this](OpenScene& open, const std::string& name) { relinkTexture(workbench_, open, name); },
            [](const Texture& texture) { return !texture.drawing; });
        addForTexture("assets.selectUsers", Assets::tr("&Select What Uses the Texture"),
                      [](OpenScene& open, const std::string& name) {
                          open.document().select(Selection(objectsUsing(open.scene(), name)));
                      });
        addForTexture("assets.remove", Assets::tr("Re&move Texture"),
                      [this](OpenScene& open, const std::string& name) { askToRemove(open, name); });
    }

    void addSceneCommands()
    {
        const auto hasTextures = [](OpenScene& open) { return !open.scene().textures.empty(); };
        workbench_.addCommand({.id = "assets.replaceFrame",
                               .text = Assets::tr("&Replace a Frame Everywhere…"),
                               .menu = Menu::Assets,
                               .group = 2,
                               .run = [this](OpenScene& open) { askToReplace(open); },
                               .enabled = hasTextures});
        workbench_.addCommand({.id = "assets.unused",
                               .text = Assets::tr("List &Unused Textures…"),
                               .menu = Menu::Assets,
                               .group = 2,
                               .run = [this](OpenScene& open) { listUnused(open); },
                               .enabled = hasTextures});
    }

    void add(const QStringList& paths)
    {
        if (!workbench_.current())
            workbench_.action("file.new")->trigger();
        OpenScene* open = workbench_.current();
        addTextures(workbench_, *open, paths, [this, open](const std::vector<std::string>& names) {
            if (open != workbench_.current())
                return;
            workbench_.showPanel(kPanel);
            const bool hasManyFrames = names.size() == 1 && assetsOf(*open, names.front()).size() > 1;
            browser_.showTexture(hasManyFrames ? Symbol(names.front()) : Symbol());
            if (names.size() == 1 && !hasManyFrames)
                open->setChosenFrames({assetsOf(*open, names.front()).front().choice});
        });
    }

    void askToPack()
    {
        if (!packDialog_) {
            packDialog_ = new PackDialog(workbench_.window());
            connect(packDialog_, &PackDialog::packRequested, this, &AssetCommands::pack);
        }
        packDialog_->open();
    }

    void pack(const QString& atlas)
    {
        const auto report = std::make_shared<PackReport>();
        const auto work = [inputs = toPaths(packDialog_->inputs()), options = packDialog_->options(), atlas,
                           report](const Progress& progress) {
            return packAtlas(inputs, toPaths({atlas}).front(), options, progress).map([&](PackReport&& made) {
                *report = std::move(made);
            });
        };
        workbench_.runTask(Assets::tr("Packing"), this, work,
                           [this, atlas, report, addIt = packDialog_->addsToScene()] {
                               workbench_.showStatus(translate(report->summary()));
                               if (addIt)
                                   add({atlas});
                           });
    }

    void askToRemove(OpenScene& open, const std::string& name)
    {
        const auto remove = [&open, name] {
            open.edit(Assets::tr("Remove texture"), [&](Scene& scene) { removeTextures(scene, {name}); });
        };
        const std::size_t users = objectsUsing(open.scene(), name).size();
        if (users == 0) {
            remove();
            return;
        }
        auto* question =
            new QMessageBox(QMessageBox::Question, Assets::tr("Remove Texture"),
                            Assets::tr("Removing %2 also deletes every object drawn from it (%L1).")
                                .arg(users)
                                .arg(QString::fromStdString(name)),
                            QMessageBox::Cancel, workbench_.window());
        question->setTextFormat(Qt::PlainText);
        question->setAttribute(Qt::WA_DeleteOnClose);
        connect(question->addButton(Assets::tr("Remove"), QMessageBox::DestructiveRole),
                &QPushButton::clicked, &open, remove);
        question->open();
    }

    void askToReplace(OpenScene& open)
    {
        auto* dialog = new ReplaceFrameDialog(open, workbench_.window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QDialog::accepted, &open, [this, dialog, &open] {
            std::size_t left = 0;
            open.edit(Assets::tr("Replace frame"), [&](Scene& scene) { left = dialog->applyTo(scene); });
            workbench_.showStatus(left == 0 ? Assets::tr("Replaced the frame everywhere.")
                                            : Assets::tr("Uses left alone: %L1. An animation or a scatter "
                                                         "takes all its frames from one texture.")
                                                  .arg(left));
        });
        dialog->open();
    }

    void listUnused(OpenScene& open)
    {
        const std::vector<std::string> unused = unusedTextures(open.scene());
        if (unused.empty()) {
            workbench_.showStatus(Assets::tr("Every texture is in use."));
            return;
        }
        auto* dialog = new UnusedTexturesDialog(open.scene(), unused, workbench_.window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QDialog::accepted, &open, [dialog, &open] {
            open.edit(Assets::tr("Remove unused textures"),
                      [&](Scene& scene) { removeTextures(scene, dialog->ticked()); });
        });
        dialog->open();
    }

    Workbench& workbench_;
    AssetBrowser& browser_;
    PackDialog* packDialog_ = nullptr;
};

} // namespace

void installAssets(Workbench& workbench)
{
    auto* browser = new AssetBrowser(workbench);
    workbench.addPanel(kPanel, Assets::tr("Assets"), PanelPlace::LeftBottom, browser);
    new AssetCommands(workbench, *browser);
    new ArtWatcher(workbench);
}

} // namespace diorama
