#include "app/export/web_server.h"

#include <QDir>
#include <QMimeDatabase>
#include <QTcpSocket>
#include <QUrl>

namespace diorama {
namespace {

constexpr qint64 kMaxRequestBytes = 1 << 17;
constexpr qint64 kPieceBytes = 1 << 20;

void writeHead(QTcpSocket& socket, const QByteArray& status, qint64 length = 0,
               const QByteArray& type = "text/plain")
{
    socket.write("HTTP/1.1 " + status + "\r\nContent-Type: " + type +
                 "\r\nContent-Length: " + QByteArray::number(length) +
                 "\r\nCache-Control: no-store\r\nCross-Origin-Resource-Policy: same-origin\r\n"
                 "Connection: close\r\n\r\n");
}

void answerEmpty(QTcpSocket& socket, const QByteArray& status)
{
    writeHead(socket, status);
    socket.disconnectFromHost();
}

QByteArray typeOf(const QString& path)
{
    // Browsers run a module only under its proper type, which not every system's list has.
    if (path.endsWith(".js") || path.endsWith(".mjs"))
        return "text/javascript";
    return QMimeDatabase().mimeTypeForFile(path, QMimeDatabase::MatchExtension).name().toLatin1();
}

/// A piece at a time, so that a large level does not hold up the editor.
void sendRest(QTcpSocket& socket, QFile& file)
{
    if (socket.state() != QAbstractSocket::ConnectedState || socket.bytesToWrite() > kPieceBytes)
        return;
    if (const QByteArray piece = file.read(kPieceBytes); piece.isEmpty())
        socket.disconnectFromHost();
    else
        socket.write(piece);
}

} // namespace

struct WebServer::Request {
    QByteArray method;
    QByteArray target;
    QHash<QByteArray, QByteArray> headers; ///< By names in lower case.
    QByteArray body;

    /// Nothing until all of it has come.
    static std::optional<Request> parse(const QByteArray& bytes)
    {
        const qsizetype end = bytes.indexOf("\r\n\r\n");
        if (end < 0)
            return std::nullopt;
        const QByteArrayList lines = bytes.left(end).split('\n');
        const QByteArrayList words = lines.front().split(' ');
        Request request{words.value(0), words.value(1), {}, bytes.mid(end + 4)};
        for (const QByteArray& line : lines.mid(1))
            request.headers[line.left(line.indexOf(':')).toLower()] =
                line.mid(line.indexOf(':') + 1).trimmed();
        if (request.body.size() < request.headers.value("content-length").toLongLong())
            return std::nullopt;
        return request;
    }
};

WebServer::WebServer(const QString& folder) : root_(QFileInfo(folder).canonicalFilePath())
{
    connect(&server_, &QTcpServer::newConnection, this, [this] {
        while (QTcpSocket* socket = server_.nextPendingConnection()) {
            socket->setReadBufferSize(kMaxRequestBytes);
            connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
            connect(socket, &QTcpSocket::readyRead, this, [this, socket] { receive(*socket); });
        }
    });
}

bool WebServer::listen(quint16 port)
{
    return !root_.isEmpty() && server_.listen(QHostAddress::LocalHost, port);
}

void WebServer::receive(QTcpSocket& socket)
{
    const std::optional<Request> request = Request::parse(socket.peek(socket.bytesAvailable()));
    if (!request && socket.bytesAvailable() < kMaxRequestBytes)
        return;
    socket.disconnect(this);
    if (request)
        answer(socket, *request);
    else
        answerEmpty(socket, "413 Content Too Large");
}

void WebServer::answer(QTcpSocket& socket, const Request& request)
{
    // Another site can make its own name lead here, but the browser then sends that name.
    const QByteArray host = request.headers.value("host");
    const QByteArray suffix = ":" + QByteArray::number(port());
    if (host != "127.0.0.1" + suffix && host != "localhost" + suffix)
        return answerEmpty(socket, "403 Forbidden");
    if (request.method == "POST" && request.target == "/diorama-console") {
        if (request.headers.value("origin") != "http://" + host)
            return answerEmpty(socket, "403 Forbidden");
        emit logged(request.body + "\n");
        return answerEmpty(socket, "204 No Content");
    }
    if (request.method != "GET" && request.method != "HEAD")
        return answerEmpty(socket, "405 Method Not Allowed");

    auto* file = new QFile(fileFor(request.target), &socket);
    if (file->fileName().isEmpty() || !file->open(QIODevice::ReadOnly))
        return answerEmpty(socket, "404 Not Found");
    writeHead(socket, "200 OK", file->size(), typeOf(file->fileName()));
    if (request.method == "HEAD")
        return socket.disconnectFromHost();
    connect(&socket, &QTcpSocket::bytesWritten, file, [&socket, file] { sendRest(socket, *file); });
}

QString WebServer::fileFor(const QByteArray& target) const
{
    const QString path = QDir::fromNativeSeparators(QUrl::fromPercentEncoding(target.split('?').front()));
    if (!path.startsWith('/') || path.contains("/."))
        return {};
    const QFileInfo file(root_ + path + (path.endsWith('/') ? "index.html" : ""));
    return file.isFile() && file.canonicalFilePath().startsWith(root_ + "/") ? file.filePath() : QString();
}

} // namespace diorama
