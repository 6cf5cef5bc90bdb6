#pragma once

#include "app/session/frame_drag.h"
#include "core/art/sheet.h"

#include <QAbstractListModel>
#include <QCache>
#include <QPixmap>

namespace diorama {

class OpenScene;

/// One tile of the browser: a frame, an animation, or a texture that could not be read.
struct Asset {
    FrameChoice choice;
    std::shared_ptr<const Sheet> sheet; ///< Null if it could not be read.
    const SheetFrame* frame = nullptr;  ///< What the tile shows. Null if that is missing.
    QString name;
    std::size_t animationFrames = 0;
    QString problem;

    /// With its texture, for lists that mix them.
    QString fullName() const;
    bool operator==(const Asset&) const = default;
};

/// Texture by texture: animations, then frames, each in the order that people count in. An empty `texture`
/// lists all.
std::vector<Asset> assetsOf(const OpenScene& scene, Symbol texture = {});

/// Assets narrowed by a search. Thumbnails are made when first shown.
class AssetList : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    /// Does nothing, and returns false, if they are the ones that it has.
    bool setAssets(std::vector<Asset> assets);
    void setQuery(const QString& query);
    bool hasAssets() const { return !assets_.empty(); }

    const Asset& asset(const QModelIndex& index) const { return assets_[shown_[index.row()]]; }
    /// Those that can be placed, in the order shown.
    std::vector<FrameChoice> choices(QModelIndexList indices) const;
    QPixmap thumbnail(const QModelIndex& index, int pixels) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QMimeData* mimeData(const QModelIndexList& indices) const override;

private:
    void narrow();

    static constexpr int kCachedPixels = 16 << 20;

    std::vector<Asset> assets_;
    std::vector<int> shown_;
    QString query_;
    mutable QCache<std::pair<int, int>, QPixmap> thumbnails_{kCachedPixels}; ///< By asset and size.
};

} // namespace diorama
