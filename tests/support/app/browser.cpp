#include "tests/support/app/browser.h"

#include "core/support/files.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"

#include <QEventLoop>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace diorama::test {
namespace {

std::filesystem::path modulesFolder()
{
    return programPath().parent_path() / "bench-peers/node_modules";
}

QString number(double value)
{
    return QString::fromStdString(formatNumber(value)).remove('+');
}

} // namespace

bool Browser::isInstalled()
{
    return std::filesystem::exists(modulesFolder() / "phaser") &&
           !QStandardPaths::findExecutable("chromium").isEmpty();
}

Browser::Browser(const std::filesystem::path& folder) : folder_(folder), server_(toQString(folder))
{
    const std::filesystem::path phaser = "phaser/dist/phaser.esm.min.js";
    std::filesystem::create_directories((folder / "node_modules" / phaser).parent_path());
    std::filesystem::copy_file(modulesFolder() / phaser, folder / "node_modules" / phaser);
    server_.listen(0);

    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("NODE_PATH", toQString(modulesFolder()));
    driver_.setProcessEnvironment(environment);
    driver_.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    driver_.start("node", {toQString(sourcePath("tests/support/app/browser_driver.cjs"))});
    driver_.waitForStarted();
}

Browser::~Browser()
{
    driver_.closeWriteChannel();
    driver_.waitForFinished();
}

Result<QJsonValue> Browser::ask(const QString& kind, const QString& text)
{
    driver_.write(QJsonDocument(QJsonObject{{kind, text}}).toJson(QJsonDocument::Compact) + "\n");
    QEventLoop loop;
    QObject::connect(&driver_, &QProcess::readyRead, &loop, &QEventLoop::quit);
    QObject::connect(&driver_, &QProcess::finished, &loop, &QEventLoop::quit);
    while (!driver_.canReadLine() && driver_.state() == QProcess::Running)
        loop.exec();
    const QJsonObject answer = QJsonDocument::fromJson(driver_.readLine()).object();
    if (!answer.contains("value"))
        return fail({.message = Text::plain(answer["error"].toString("the browser has gone").toStdString())});
    return QJsonValue(answer["value"]);
}

Result<> Browser::open(const QString& query)
{
    return ask("open", QString("http://127.0.0.1:%1/?").arg(server_.port()) + query)
        .map([](const QJsonValue&) {});
}

Result<> Browser::open(const std::string& stem, const GameView& view)
{
    QString query = QString("scene=%1&time=%2&camera=%3,%4&zoom=%5")
                        .arg(QString::fromStdString(stem), number(view.time), number(view.camera.x),
                             number(view.camera.y), number(view.zoom));
    if (view.size)
        query += QString("&size=%1x%2").arg(view.size->x).arg(view.size->y);
    return open(query);
}

Result<QJsonValue> Browser::run(const QString& code)
{
    return ask("run", code);
}

Result<Picture> Browser::picture()
{
    const std::filesystem::path file = folder_ / "screenshot.png";
    return run("game.step(0, 0); return game.canvas.toDataURL().split(',')[1];")
        .and_then([&](const QJsonValue& png) {
            return writeFileAtomically(file, QByteArray::fromBase64(png.toString().toLatin1()).toStdString());
        })
        .and_then([&] { return readPicture(file); });
}

} // namespace diorama::test
