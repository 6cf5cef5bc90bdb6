#pragma once

#include <QElapsedTimer>
#include <QWidget>

class QComboBox;

namespace diorama {

class Clock;
class MotionEditor;
class NumberField;

/// The clock's commands. Also starts each scene that has animation when it is first shown.
void addTransportCommands(MotionEditor& editor);

/// Buttons for those commands, the time and the speed.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    explicit TransportBar(MotionEditor& editor, QWidget* parent = nullptr);

private:
    void follow(Clock* clock);
    void showState();
    void showTime();

    MotionEditor& editor_;
    Clock* clock_ = nullptr;
    NumberField* time_;
    QComboBox* speed_;
    QElapsedTimer sinceTimeShown_;
};

} // namespace diorama
