#pragma once

#include "app/assets/asset_list.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QStackedWidget;

namespace diorama {

class AssetView;
class EmptyState;
class TextureSettings;
class Workbench;

/// The Assets panel: the current scene's frames and animations, and the settings of one texture.
class AssetBrowser : public QWidget {
    Q_OBJECT

public:
    explicit AssetBrowser(Workbench& workbench);

    /// The one being shown alone, else that of the current tile, else the scene's only one. May be empty.
    Symbol currentTexture() const;
    /// Clears the search and shows this texture alone, or all for an empty name.
    void showTexture(Symbol texture);
    /// Opens the current texture's settings, ready for a new name.
    void startRenaming();

signals:
    void currentTextureChanged();

private:
    QLayout* makeSearchRow();
    QLayout* makeTextureRow();
    void followScene(OpenScene* scene);
    void refresh();
    void listTextures();
    void showChosenFrames();
    void chooseSelectedFrames();
    void updateState();
    void showContextMenu(const QPoint& position);
    Symbol shownTexture() const;

    /// What the tiles were made from. Most changes to a scene's settings leave it equal.
    struct Listed {
        std::map<std::string, Texture> textures;
        std::vector<std::shared_ptr<const Sheet>> sheets;
        std::string errors;
        Symbol shown;
        bool operator==(const Listed&) const = default;
    };
    Listed whatToList() const;

    Workbench& workbench_;
    Listed listed_;
    AssetList list_;
    AssetView* view_;
    QLineEdit* search_ = nullptr;
    QComboBox* textures_ = nullptr;
    QStackedWidget* pages_;
    EmptyState* empty_;
    TextureSettings* settings_;
    QMetaObject::Connection chosenFrames_;
    bool syncing_ = false; ///< While the selection and the scene's chosen frames are being made equal.
};

} // namespace diorama
