#pragma once

#include "core/import/import.h"

#include <QDialog>

class QLineEdit;

namespace diorama {

/// Asks where another editor's level should go.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(QWidget* parent, const QString& source, ImportKind kind);

    /// Absolute. A folder ends in a slash.
    QString destination() const;

private:
    void browse();

    QString source_;
    bool oneScene_;
    QLineEdit* place_;
};

} // namespace diorama
