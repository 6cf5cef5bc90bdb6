#pragma once

#include <QWidget>

#include <functional>

class QLabel;
class QProgressBar;

namespace diorama {

/// A title, a bar and Cancel, for the status bar. Hidden until it has something to display.
class ProgressDisplay : public QWidget {
    Q_OBJECT

public:
    /// `cancelName` is the button's object name.
    ProgressDisplay(const char* cancelName, const std::function<void()>& cancel, QWidget* parent = nullptr);

    void display(const QString& title, double share);

private:
    QLabel* title_;
    QProgressBar* bar_;
};

} // namespace diorama
