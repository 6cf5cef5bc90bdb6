#pragma once

#include <QObject>
#include <QTcpServer>

namespace diorama {

/// Serves the files of one folder to browsers on this computer alone. Hidden files, and links that lead out
/// of the folder, are not served.
class WebServer : public QObject {
    Q_OBJECT

public:
    explicit WebServer(const QString& folder);

    /// On the loopback address. Zero takes any free port.
    bool listen(quint16 port);
    quint16 port() const { return server_.serverPort(); }

signals:
    /// A page of this server has posted a line to /diorama-console.
    void logged(const QByteArray& text);

private:
    struct Request;

    void receive(QTcpSocket& socket);
    void answer(QTcpSocket& socket, const Request& request);
    QString fileFor(const QByteArray& target) const;

    QString root_;
    QTcpServer server_;
};

} // namespace diorama
