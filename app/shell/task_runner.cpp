#include "app/shell/task_runner.h"

#include <atomic>
#include <thread>

namespace diorama {
namespace {

Result<> attempt(const TaskRunner::Work& work, const Progress& progress)
{
    try {
        return work(progress);
    } catch (const std::bad_alloc&) {
        return fail({.message = Text::tr("there is not enough memory")});
    }
}

} // namespace

struct TaskRunner::Task {
    QString title;
    Work work;
    Ending ending;
    Result<> result;
    std::atomic<double> share = 0;
    std::atomic<bool> cancelled = false;
    std::thread thread;
};

TaskRunner::TaskRunner(QWidget* parent)
    : ProgressDisplay(
          "cancelTask", [this] { cancelOldest(); }, parent)
{
    progressTimer_.setInterval(100);
    connect(&progressTimer_, &QTimer::timeout, this, &TaskRunner::showProgress);
}

void TaskRunner::cancelOldest()
{
    const auto running = std::ranges::find_if(tasks_, [](const Task& task) { return !task.cancelled; });
    if (running != tasks_.end())
        running->cancelled = true;
}

TaskRunner::~TaskRunner()
{
    for (Task& task : tasks_)
        task.cancelled = true;
    for (Task& task : tasks_)
        task.thread.join();
}

void TaskRunner::run(const QString& title, Work work, Ending ending)
{
    const auto task = tasks_.emplace(tasks_.end());
    task->title = title;
    task->work = std::move(work);
    task->ending = std::move(ending);
    task->thread = std::thread([this, task] {
        task->result = attempt(task->work, [task](double share) {
            task->share = share;
            return !task->cancelled;
        });
        QMetaObject::invokeMethod(
            this, [this, task] { finish(task); }, Qt::QueuedConnection);
    });
    // The display waits for the first tick, so that quick work does not make the status bar flicker.
    if (!progressTimer_.isActive())
        progressTimer_.start();
}

void TaskRunner::finish(std::list<Task>::iterator task)
{
    task->thread.join();
    std::list<Task> finished;
    finished.splice(finished.end(), tasks_, task);
    if (!busy()) {
        progressTimer_.stop();
        hide();
    }
    task->ending(task->result, task->cancelled);
    if (!busy())
        emit idle();
}

void TaskRunner::showProgress()
{
    const Task& task = tasks_.front();
    display(tasks_.size() == 1 ? task.title
                               : tr("%1 (+%2)").arg(task.title, QString::number(tasks_.size() - 1)),
            task.share);
}

} // namespace diorama
