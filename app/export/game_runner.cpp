#include "app/export/game_runner.h"

#include "app/export/web_server.h"

#include <QDesktopServices>
#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QThread>
#include <QUrl>

#ifdef Q_OS_UNIX
#include <csignal>
#include <unistd.h>
#endif

namespace diorama {
namespace {

/// A game that prints in a tight loop must not slow the editor: its newest output is shown, a few times a
/// second.
constexpr int kFlushMilliseconds = 50;
constexpr qsizetype kMaxUnshownBytes = 32768;

Result<QString> findTool(const QString& name, const Text& advice)
{
    const QString path = QStandardPaths::findExecutable(name);
    if (path.isEmpty())
        return fail({.message = Text::tr("\"%1\" is not installed, or not on the PATH. %2")
                                    .arg(name.toStdString())
                                    .arg(advice)});
    return path;
}

} // namespace

GameRunner::GameRunner()
{
    flushTimer_.setSingleShot(true);
    flushTimer_.setInterval(kFlushMilliseconds);
    connect(&flushTimer_, &QTimer::timeout, this, &GameRunner::flush);
}

GameRunner::~GameRunner()
{
    blockSignals(true);
    end();
}

Result<> GameRunner::start(const ExportTarget& target, const QString& stem)
{
    stop();
    folder_ = QString::fromStdString(target.folder);
    const Result<> ready = target.language == ExportLanguage::Lua   ? planLove(stem)
                           : target.language == ExportLanguage::Cpp ? planCpp(stem)
                                                                    : serve(stem);
    return ready.map([this] {
        emit runningChanged(true);
        if (!steps_.empty())
            startStep();
    });
}

Result<> GameRunner::start(const QString& command, const QString& folder, const QString& stem)
{
    stop();
    folder_ = folder;
    QStringList words = QProcess::splitCommand(command).replaceInStrings("{scene}", stem);
    const QString name = words.isEmpty() ? QString() : QDir::fromNativeSeparators(words.takeFirst());
    const Result<QString> program =
        name.contains('/') ? QDir(folder).absoluteFilePath(name)
                           : findTool(name, Text::tr("The project's run command starts with it."));
    return program.map([&](const QString& path) {
        steps_.push_back({{path}, words});
        emit runningChanged(true);
        startStep();
    });
}

Result<> GameRunner::planLove(const QString& stem)
{
    return findTool("love", Text::tr("A Lua game needs LÖVE 11.4 or later.")).map([&](const QString& love) {
        steps_.push_back({{love}, {folder_, "--scene", stem}});
    });
}

Result<> GameRunner::planCpp(const QString& stem)
{
    const Text advice = Text::tr("A C++ game needs CMake, a C++20 compiler and GLFW 3.3.");
    return findTool("cmake", advice).map([&](const QString& cmake) {
        const QString build = folder_ + "/build";
        const QString jobs = QString::number(QThread::idealThreadCount());
        steps_ = {{{cmake}, {"-S", folder_, "-B", build}},
                  {{cmake}, {"--build", build, "--config", "Release", "--parallel", jobs}},
                  {{build + "/preview", build + "/preview.exe", build + "/Release/preview",
                    build + "/Release/preview.exe"},
                   {"--scene", stem}}};
    });
}

Result<> GameRunner::serve(const QString& stem)
{
    if (!QFileInfo::exists(folder_ + "/node_modules/phaser"))
        return fail(
            {.file = folder_.toStdString(),
             .message = Text::tr("Phaser is not installed here. Run \"npm install\" in this folder, once.")});
    auto server = std::make_unique<WebServer>(folder_);
    // On the same port, a page that is still open goes on reloading.
    if (!server->listen(lastPort_) && !server->listen(0))
        return fail(
            {.message = Text::tr("the web server could not listen on this computer's loopback address")});
    server_ = std::move(server);
    lastPort_ = server_->port();
    connect(server_.get(), &WebServer::logged, this, &GameRunner::collect);

    const QUrl page(QString("http://127.0.0.1:%1/?scene=%2&console").arg(QString::number(lastPort_), stem));
    emit announced(tr("Serving the game to this computer at %1").arg(page.toString()));
    if (!QDesktopServices::openUrl(page))
        emit announced(tr("No web browser could be started. Open that address in one."));
    return {};
}

void GameRunner::startStep()
{
    const Step step = steps_.front();
    steps_.pop_front();
    const auto found =
        std::ranges::find_if(step.places, [](const QString& path) { return QFileInfo(path).isFile(); });
    const QString program = found != step.places.end() ? *found : step.places.front();
    const QString name = QFileInfo(program).fileName();
    emit announced(name + " " + step.arguments.join(' '));

    process_ = new QProcess(this);
    process_->setWorkingDirectory(folder_);
    process_->setProcessChannelMode(QProcess::MergedChannels);
    process_->setStandardInputFile(QProcess::nullDevice());
#ifdef Q_OS_UNIX
    // A group of its own lets Stop reach the compilers that a build starts.
    process_->setChildProcessModifier([] { setpgid(0, 0); });
#endif
    connect(process_, &QProcess::readyRead, this, [this] { collect(process_->readAll()); });
    connect(process_, &QProcess::errorOccurred, this, [this, name](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            endStep(tr("%1 could not be started: %2").arg(name, process_->errorString()));
    });
    connect(process_, &QProcess::finished, this, [this, name](int code, QProcess::ExitStatus status) {
        endStep(status == QProcess::CrashExit ? tr("%1 crashed.").arg(name)
                : code != 0 ? tr("%1 failed with status %2.").arg(name, QString::number(code))
                            : QString());
    });
    process_->start(program, step.arguments);
}

void GameRunner::endStep(const QString& failure)
{
    process_->disconnect(this);
    std::exchange(process_, nullptr)->deleteLater();
    flush();
    if (failure.isEmpty() && !steps_.empty())
        return startStep();
    emit announced(failure.isEmpty() ? tr("The game has ended.") : failure);
    end();
}

void GameRunner::collect(const QByteArray& bytes)
{
    unshown_ += bytes;
    if (unshown_.size() > kMaxUnshownBytes)
        unshown_ = "[...]\n" + unshown_.right(kMaxUnshownBytes / 2);
    if (!flushTimer_.isActive())
        flushTimer_.start();
}

void GameRunner::flush()
{
    if (!unshown_.isEmpty())
        emit printed(QString::fromUtf8(std::exchange(unshown_, {})));
}

void GameRunner::stop()
{
    if (!process_ && !server_)
        return;
    flush();
    emit announced(tr("Stopped."));
    end();
}

void GameRunner::end()
{
    steps_.clear();
    server_.reset();
    if (const std::unique_ptr<QProcess> process{std::exchange(process_, nullptr)}) {
        process->disconnect(this);
#ifdef Q_OS_UNIX
        // Asked rather than killed, a build removes the files that it has half written.
        if (const auto group = static_cast<pid_t>(process->processId()); group > 0) {
            kill(-group, SIGTERM);
            if (!process->waitForFinished(300))
                kill(-group, SIGKILL);
        }
#endif
        process->kill();
        process->waitForFinished();
    }
    emit runningChanged(false);
}

} // namespace diorama
