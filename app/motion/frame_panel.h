#pragma once

#include "app/session/frame_drag.h"

#include <QWidget>

class QListWidget;
class QStackedLayout;
class QToolButton;

namespace diorama {

class FrameEditor;
class Workbench;
struct FrameRun;

/// Lists the frame animations of the scene's textures, makes new ones, and edits the current one.
class FramePanel : public QWidget {
    Q_OBJECT

public:
    /// Adds the commands that make an animation.
    explicit FramePanel(Workbench& workbench, QWidget* parent = nullptr);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addCommands();
    void refresh();
    void showCurrent();
    void choose(const FrameChoice& animation);
    void followSelection();
    /// One frame alone stands for the numbered run that it belongs to.
    void createFrom(std::vector<FrameChoice> frames);
    void offerRuns();
    void create(Symbol texture, const FrameRun& run);

    Workbench& workbench_;
    std::vector<FrameChoice> animations_; ///< One for each row of the list.
    QListWidget* list_;
    FrameEditor* editor_;
    QStackedLayout* pages_;
    QToolButton* numbered_ = nullptr;
};

} // namespace diorama
