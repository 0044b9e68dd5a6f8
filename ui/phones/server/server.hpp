#pragma once

#include "ui/phones/http_request.hpp"
#include "ui/phones/transport.hpp"

#include <QDeadlineTimer>
#include <QPointer>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>
#include <QWebSocket>
#include <QWebSocketServer>

#include <map>
#include <memory>

namespace parlour::ui::phones {

/// One port for the page and its WebSocket. It knows nothing of games, and enforces the limits on traffic.
class Server : public QObject, public Transport {
public:
    explicit Server(Listener& listener);
    ~Server() override;
    Q_DISABLE_COPY_MOVE(Server)

    std::optional<QString> listen(const QString& address, quint16 port) override;
    quint16 port() const override { return door_ ? door_->serverPort() : 0; }
    void admit(Link link) override;
    void send(Link link, const QByteArray& message) override;
    void close(Link link) override;
    QList<NetworkAddress> addresses() const override;
    QImage qr_code(const QString& text) const override;

private:
    enum class Stage : std::uint8_t { head, upgrading, stranger, guest, closing };

    struct Connection {
        QPointer<QTcpSocket> socket;
        QPointer<QWebSocket> web;
        Stage stage = Stage::head;
        QDeadlineTimer deadline;
        /// What has arrived in the second that ends at `second`.
        QDeadlineTimer second;
        qint64 bytes = 0;
        int messages = 0;
    };

    Connection* find(Link link);
    void accept(QTcpSocket* socket);
    void arrived(Link link);
    void answer(Connection& connection, const std::optional<HttpRequest>& request);
    static void respond(Connection& connection, const QByteArray& status, const PageFile& file);
    void adopt(QWebSocket* web);
    void deliver(Link link, const QString& message);
    void drop(Link link);
    void sweep();

    Listener& listener_;
    std::unique_ptr<QTcpServer> door_;
    QWebSocketServer upgrader_{"Parlour", QWebSocketServer::NonSecureMode};
    /// Oldest first.
    std::map<Link, Connection> connections_;
    Link last_link_ = 0;
    QTimer sweeper_;
};

} // namespace parlour::ui::phones
