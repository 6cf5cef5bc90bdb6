#pragma once

#include <QWidget>

class QLabel;
class QToolButton;

namespace diorama {

class CurveGraph;
class MotionEditor;

/// The transport, the channels, their curves and the active one's fields.
class CurveDock : public QWidget {
    Q_OBJECT

public:
    /// Adds the commands that act on curves. Those of the transport and of motions must be there already.
    explicit CurveDock(MotionEditor& editor, QWidget* parent = nullptr);

private:
    void addCommands();
    QLayout* createHeader();
    void showTarget();
    void showCommands();

    MotionEditor& editor_;
    CurveGraph* graph_;
    QLabel* sharedIcon_ = nullptr;
    QLabel* target_ = nullptr;
    QToolButton* detach_ = nullptr;
    QToolButton* closeMotion_ = nullptr;
};

} // namespace diorama
