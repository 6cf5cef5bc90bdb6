#pragma once

#include <QListView>

namespace diorama {

class AssetList;

/// Assets as tiles that share the width evenly, and can be dragged out.
class AssetView : public QListView {
    Q_OBJECT

public:
    static constexpr int kLeastThumbnail = 24;
    static constexpr int kLargestThumbnail = 192;

    explicit AssetView(AssetList& list);

    int thumbnailSize() const { return thumbnailSize_; }
    void setThumbnailSize(int size);

signals:
    void thumbnailSizeChanged(int size);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void startDrag(Qt::DropActions actions) override;

private:
    void fitTiles();

    AssetList& list_;
    int thumbnailSize_ = 56;
};

} // namespace diorama
