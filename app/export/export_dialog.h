#pragma once

#include "core/scene/settings.h"

#include <QDialog>

class QListWidget;
class QPushButton;
class QStackedWidget;

namespace diorama {

class FolderConsent;
class OpenScene;
class PropertyForm;
class Workbench;

/// Edits the current scene's export targets. Each change is an undo step of the scene.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(Workbench& workbench, FolderConsent& consent);

signals:
    void exportRequested();
    void runRequested(int target);

private:
    QWidget* createChoice();
    QWidget* createEditor();
    PropertyForm* createForm();
    QLayout* createButtons();
    void addTarget(ExportLanguage language);
    void removeTarget();
    void editTarget(ExportTarget& target, const std::function<void(ExportTarget&)>& change);
    void refresh();

    Workbench& workbench_;
    OpenScene& open_;
    FolderConsent& consent_;
    QStackedWidget* pages_;
    QListWidget* list_;
    PropertyForm* form_ = nullptr;
    QPushButton* export_ = nullptr;
    QPushButton* run_ = nullptr;
};

} // namespace diorama
