#include "tests/bench/watched_window.h"

#include <QGuiApplication>
#include <QPixmap>
#include <QScreen>
#include <QThread>

#include <fstream>

namespace diorama::bench {
namespace {

constexpr int kPatienceMs = 3 * 60 * 1000;
/// A program that does next to nothing for this long is not going to show anything.
constexpr int kIdleMs = 5000;

/// Looks at a few lines only, to take little from the program being timed.
bool screenShowsColours()
{
    constexpr int kWidth = 900;
    int rowsWithColour = 0;
    for (const int y : {250, 330, 410, 490}) {
        const QImage row = QGuiApplication::primaryScreen()->grabWindow(0, 200, y, kWidth, 1).toImage();
        int coloured = 0;
        for (int x = 0; x < row.width(); ++x) {
            const QColor colour = row.pixelColor(x, 0);
            coloured += colour.value() * colour.hsvSaturation() / 255 > 40 ? 1 : 0;
        }
        rowsWithColour += coloured > kWidth / 6 ? 1 : 0;
    }
    return rowsWithColour >= 2;
}

bool screenShowsAnything()
{
    return QGuiApplication::primaryScreen()
               ->grabWindow(0, 600, 400, 1, 1)
               .toImage()
               .pixelColor(0, 0)
               .value() > 0;
}

/// The number after `label` in a file of /proc, or its first if there is no label.
double numberIn(const std::filesystem::path& file, const std::string& label)
{
    std::ifstream text(file);
    for (std::string word; word != label && text >> word;) {
    }
    double number = 0;
    text >> number;
    return number;
}

double sumOverThreads(qint64 process, const char* file, const std::string& label)
{
    double sum = 0;
    for (const auto& thread :
         std::filesystem::directory_iterator("/proc/" + std::to_string(process) + "/task"))
        sum += numberIn(thread.path() / file, label);
    return sum;
}

} // namespace

WatchedWindow::WatchedWindow(const QString& program, const QString& file)
{
    if (QGuiApplication::platformName() != "xcb" || screenShowsColours())
        throw LeftOut("it needs an empty X screen, such as the one that ./dev bench starts");
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        environment.insert(variable, test::toQString(home_.path()));
    process_.setProcessEnvironment(environment);
    openMs_ = millisecondsFor([&] {
        process_.start(program, file.isEmpty() ? QStringList() : QStringList{file});
        if (!waitFor(file.isEmpty() ? screenShowsAnything : screenShowsColours)) {
            process_.kill();
            process_.waitForFinished();
            throw std::runtime_error(
                (program + " showed no scene. " + process_.readAllStandardError()).toStdString());
        }
    });
}

bool WatchedWindow::waitFor(bool (*shown)())
{
    const QDeadlineTimer deadline(kPatienceMs);
    QDeadlineTimer idle(kIdleMs);
    for (double worked = 0; !shown();) {
        process_.waitForFinished(10);
        if (process_.state() == QProcess::NotRunning || deadline.hasExpired())
            return false;
        if (idle.hasExpired()) {
            const double before = std::exchange(worked, processorMs());
            if (worked - before < kIdleMs * 0.02)
                return false;
            idle.setRemainingTime(kIdleMs);
        }
    }
    return true;
}

WatchedWindow::~WatchedWindow()
{
    process_.kill();
    process_.waitForFinished();
    QThread::msleep(200); // For the X server to clear the screen.
}

double WatchedWindow::peakMegabytes() const
{
    return numberIn("/proc/" + std::to_string(process_.processId()) + "/status", "VmHWM:") * 1024 / 1e6;
}

double WatchedWindow::processorMs() const
{
    return sumOverThreads(process_.processId(), "schedstat", "") / 1e6;
}

double WatchedWindow::wakeUps() const
{
    return sumOverThreads(process_.processId(), "status", "voluntary_ctxt_switches:");
}

} // namespace diorama::bench
