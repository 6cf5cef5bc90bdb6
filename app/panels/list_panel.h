#pragma once

#include <QWidget>

class QAbstractItemModel;
class QLabel;
class QListView;

namespace diorama {

/// A list that gives way to a line of advice while it has no rows.
class ListPanel : public QWidget {
protected:
    ListPanel(const QString& name, QAbstractItemModel* model);

    QListView& list() const { return *list_; }
    /// Call when the rows have changed.
    void showRowsOr(const QString& advice);

private:
    QListView* list_;
    QLabel* advice_;
};

} // namespace diorama
