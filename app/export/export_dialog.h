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
class Scene;
class TextField;
class Workbench;

/// Edits the current scene's export targets, those of its project included. Each change is an undo step of
/// the scene.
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
    QWidget* createCommandLine();
    QLayout* createButtons();
    /// Whether the current row is the project's.
    bool isShared() const;
    /// The list that holds the current row, and its index there.
    std::pair<std::vector<ExportTarget>&, std::size_t> placeIn(Scene& scene) const;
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
    TextField* command_ = nullptr;
    QPushButton* export_ = nullptr;
    QPushButton* run_ = nullptr;
};

} // namespace diorama
