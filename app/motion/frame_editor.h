#pragma once

#include "app/session/frame_drag.h"
#include "app/widgets/gesture.h"
#include "core/art/sheet.h"

#include <QWidget>

class QLabel;
class QMenu;

namespace diorama {

class FrameStrip;
class NumberField;
class TextField;
class Workbench;

/// One frame animation: its name, its timing, its frames and a preview. Editing one of an atlas's own makes
/// the scene's copy of it.
class FrameEditor : public QWidget {
    Q_OBJECT

public:
    explicit FrameEditor(Workbench& workbench, QWidget* parent = nullptr);

    /// Call it again when the scene has changed. An empty choice shows nothing.
    void showAnimation(const FrameChoice& choice);

signals:
    void renamed(const diorama::FrameChoice& choice);

private:
    class Preview;

    QLayout* createFields();
    void createMenu();
    void showDurations();
    void edit(const QString& label, EditPhase phase, const std::function<void(FrameAnimation&)>& change);
    void setChosenDurations(double duration, EditPhase phase);
    void move(std::size_t before);
    void insert(const std::vector<FrameChoice>& frames, std::size_t before);
    void deleteChosen();
    void rename(const QString& name);
    void applyToSelection();

    Workbench& workbench_;
    FrameChoice choice_;
    std::shared_ptr<const Sheet> sheet_;
    FrameAnimation animation_;
    Gesture gesture_;
    Preview* preview_;
    FrameStrip* strip_;
    TextField* name_;
    NumberField* total_;
    NumberField* rate_;
    NumberField* each_;
    QLabel* eachLabel_;
    QMenu* menu_;
    QAction* apply_ = nullptr;
    QAction* delete_ = nullptr;
    QList<QAction*> forChosen_;
};

} // namespace diorama
