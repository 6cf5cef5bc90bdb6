#pragma once

#include "core/scene/settings.h"
#include "core/support/error.h"

#include <QObject>
#include <QStringList>
#include <QTimer>

#include <deque>
#include <memory>

class QProcess;

namespace diorama {

class WebServer;

/// Runs the game of one export at a time: LÖVE, CMake and then what it built, or a web server and the
/// browser. No shell is involved.
class GameRunner : public QObject {
    Q_OBJECT

public:
    GameRunner();
    ~GameRunner() override;

    /// Stops the last game first. Fails if a tool is missing.
    Result<> start(const ExportTarget& target, const QString& stem);
    /// A project's own command, in `folder`. Quotes group words, and "{scene}" stands for `stem`.
    Result<> start(const QString& command, const QString& folder, const QString& stem);
    /// Also ends whatever the game or its build has started.
    void stop();

signals:
    void runningChanged(bool running);
    /// What the game or its build has printed.
    void printed(const QString& text);
    /// What is being started, or how it ended.
    void announced(const QString& line);

private:
    struct Step {
        QStringList places; ///< Where the program may be; a build decides between them.
        QStringList arguments;
    };

    Result<> planLove(const QString& stem);
    Result<> planCpp(const QString& stem);
    Result<> serve(const QString& stem);
    void startStep();
    void endStep(const QString& failure);
    void collect(const QByteArray& bytes);
    void flush();
    void end();

    QString folder_;
    std::deque<Step> steps_;
    QProcess* process_ = nullptr;
    std::unique_ptr<WebServer> server_;
    quint16 lastPort_ = 0;
    QByteArray unshown_;
    QTimer flushTimer_;
};

} // namespace diorama
