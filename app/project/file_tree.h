#pragma once

#include "core/project/project_files.h"

#include <QTreeWidget>

namespace diorama {

/// A project's scenes and prefabs in their folders. It only asks for what the user wants done to them.
/// Dragging one out gives its URL.
class FileTree : public QTreeWidget {
    Q_OBJECT

public:
    FileTree();

    void showFiles(const std::filesystem::path& home, const ProjectFiles& files);
    /// Shows only the files whose paths hold every word.
    void narrow(const QString& query);
    void markOpen(const QString& path);
    void setCurrentPath(const QString& path) { setCurrentItem(items_.value(path)); }
    /// Empty if nothing is current.
    QString currentPath() const;
    /// That of the current row, or else the project's.
    QString currentFolder() const;

signals:
    void openRequested(const QString& path);
    void moveRequested(const QString& from, const QString& to);

protected:
    QMimeData* mimeData(const QList<QTreeWidgetItem*>& items) const override;
    QStringList mimeTypes() const override;
    void startDrag(Qt::DropActions actions) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QTreeWidgetItem* addItem(const std::filesystem::path& path, const QString& icon);
    QString folderOf(const QTreeWidgetItem* item) const;
    void rename(QTreeWidgetItem* item);

    std::filesystem::path home_;
    QHash<QString, QTreeWidgetItem*> items_; ///< By path.
    QString query_;
    QString open_;
};

} // namespace diorama
