#pragma once

#include <QCoreApplication>
#include <QWidget>

#include <functional>

class QListWidget;
class QToolButton;

namespace diorama {

/// A list of names that can be added to, renamed in place, reordered and removed.
class NameRows : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(NameRows)

public:
    struct Actions {
        std::function<void(QWidget* button)> add;
        std::function<void(int row, const std::string& name)> rename;
        std::function<void(int row, int other)> swap;
        std::function<void(int row)> remove;
        std::function<void()> chosen; ///< Another row is current. May be empty.
    };

    /// Its controls are named `name`, `name.add`, `name.up`, `name.down` and `name.remove`.
    NameRows(const QString& name, const QString& title, const QString& addText, Actions actions);

    void showNames(const QStringList& names);
    /// -1 if there are none.
    int currentRow() const;
    void chooseLast(bool rename);

private:
    void updateButtons();

    Actions actions_;
    QStringList names_;
    QListWidget* list_;
    QToolButton* up_;
    QToolButton* down_;
    QToolButton* remove_;
};

} // namespace diorama
