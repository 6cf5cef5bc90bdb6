#pragma once

#include "app/shell/command_registry.h"

#include <QDialog>

class QKeySequenceEdit;
class QLabel;
class QPushButton;
class QTreeWidget;

namespace diorama {

/// Lists every command with its keys, and rebinds them at once. Keys that another command holds are taken
/// from it only when the user says so.
class KeysDialog : public QDialog {
    Q_OBJECT

public:
    KeysDialog(CommandRegistry& commands, QWidget* parent);

private:
    /// Null if no row is current.
    const CommandRegistry::Entry* currentEntry() const;
    void propose(const QList<QKeySequence>& keys);
    void takeProposed();
    void showKeys();
    void narrow(const QString& query);

    CommandRegistry& commands_;
    QTreeWidget* list_;
    QKeySequenceEdit* recorder_;
    QLabel* conflict_;
    QPushButton* reassign_;
    QList<QKeySequence> proposed_;
};

} // namespace diorama
