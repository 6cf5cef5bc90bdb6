#pragma once

#include "core/import/import.h"

#include <QDialog>

namespace diorama {

/// Says what an import made, and lists what it did not carry over. It leaves the editor usable.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    ReportDialog(QWidget* parent, const QString& source, const Import& import);
};

} // namespace diorama
