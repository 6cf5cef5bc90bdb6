#pragma once

#include "app/widgets/popup.h"

#include <QIcon>

#include <functional>

class QLineEdit;
class QListView;

namespace diorama {

class EmptyState;

/// A field with a magnifier and a clear button.
QLineEdit* searchField(const QString& placeholder);
/// True if `text` holds every word of `query`, in any order and case.
bool matchesWords(const QString& text, const QString& query);

struct SearchItem {
    QString text;
    QString detail; ///< Shown quietly at the right.
    bool enabled = true;
};

/// A list to narrow by typing and to choose from with Enter or a click.
class SearchPopup : public Popup {
    Q_OBJECT

public:
    /// `picture` is asked only for the items in view, and may be empty.
    SearchPopup(std::vector<SearchItem> items, std::function<QIcon(int item)> picture, QWidget* parent);

    void setPrompt(const QString& prompt);
    void setPictureSize(int size);
    void setCurrentItem(int item);

signals:
    /// Emitted once the popup has closed.
    void chosen(int item);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Model;

    void narrow(const QString& query);
    void choose(const QModelIndex& index);

    Model* model_;
    QLineEdit* search_;
    QListView* list_;
    EmptyState* empty_;
};

} // namespace diorama
