#pragma once

#include "core/art/pack.h"

#include <QDialog>

class QCheckBox;
class QListWidget;
class QPushButton;

namespace diorama {

/// What to pack and how. It keeps both between uses, so that packing again is two clicks.
class PackDialog : public QDialog {
    Q_OBJECT

public:
    explicit PackDialog(QWidget* parent);

    void addInputs(const QStringList& paths);
    QStringList inputs() const;
    const PackOptions& options() const { return options_; }
    bool addsToScene() const;

signals:
    void packRequested(const QString& atlas);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QLayout* makeInputList();
    void updateButtons();

    PackOptions options_;
    QListWidget* inputs_;
    QCheckBox* addToScene_;
    QPushButton* remove_;
    QPushButton* pack_ = nullptr;
};

} // namespace diorama
