#pragma once

#include "app/shell/progress_display.h"
#include "core/support/progress.h"

#include <QTimer>

#include <list>
#include <memory>

namespace diorama {

/// Runs work on other threads, and is the status bar's display of it: the oldest task, its progress and
/// Cancel.
class TaskRunner : public ProgressDisplay {
    Q_OBJECT

public:
    using Work = std::function<Result<>(const Progress&)>;
    /// Called on the window's thread. Work that ends just as it is cancelled may still have succeeded.
    using Ending = std::function<void(const Result<>& result, bool cancelled)>;

    explicit TaskRunner(QWidget* parent = nullptr);
    /// Cancels what is running and waits for it. No ending is called.
    ~TaskRunner() override;

    void run(const QString& title, Work work, Ending ending);
    bool busy() const { return !tasks_.empty(); }

signals:
    void idle();

private:
    struct Task;

    void finish(std::list<Task>::iterator task);
    void cancelOldest();
    void showProgress();

    std::list<Task> tasks_;
    QTimer progressTimer_;
};

} // namespace diorama
