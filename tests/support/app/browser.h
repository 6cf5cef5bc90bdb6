#pragma once

#include "app/export/web_server.h"
#include "core/art/picture.h"
#include "tests/support/app/exported_game.h"

#include <QJsonValue>
#include <QProcess>

namespace diorama::test {

/// One Chromium, showing a folder of Phaser exports through the editor's web server. Needs a display, and the
/// npm packages that `./dev test` installs.
class Browser {
public:
    static bool isInstalled();

    /// Puts Phaser into `folder`, as `npm install` would.
    explicit Browser(const std::filesystem::path& folder);
    ~Browser();

    /// Opens the starter page and stops its loop after the first frame. An error holds what the page says.
    Result<> open(const QString& query);
    Result<> open(const std::string& stem, const GameView& view);
    /// Runs the body of an async function in which `game`, `scene` and `level` are at hand.
    Result<QJsonValue> run(const QString& code);
    /// Draws a frame without moving the clock.
    Result<Picture> picture();

    WebServer& server() { return server_; }

private:
    Result<QJsonValue> ask(const QString& kind, const QString& text);

    std::filesystem::path folder_;
    WebServer server_;
    QProcess driver_;
};

} // namespace diorama::test
