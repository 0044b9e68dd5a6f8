#include "server.hpp"

#include "ui/phones/limits.hpp"

#include <QCoreApplication>
#include <QNetworkInterface>
#include <QNetworkProxy>
#include <qrcodegen/qrcodegen.hpp>

namespace parlour::ui::phones {
namespace {

QByteArray own_host(const QTcpSocket& socket) {
    return socket.localAddress().toString().toLatin1() + ':' + QByteArray::number(socket.localPort());
}

} // namespace

Server::Server(Listener& listener) : listener_(listener) {
    connect(&upgrader_, &QWebSocketServer::newConnection, this, [this] {
        while (QWebSocket* web = upgrader_.nextPendingConnection()) {
            adopt(web);
        }
    });
    connect(&sweeper_, &QTimer::timeout, this, &Server::sweep);
}

Server::~Server() {
    while (!connections_.empty()) {
        drop(connections_.begin()->first);
    }
}

std::optional<QString> Server::listen(const QString& address, quint16 port) {
    const QHostAddress host(address);
    if (host.protocol() != QAbstractSocket::IPv4Protocol) {
        return QCoreApplication::translate("Server", "%1 is not an IPv4 address").arg(address);
    }
    auto door = std::make_unique<QTcpServer>();
    door->setProxy(QNetworkProxy::NoProxy);
    door->setListenBacklogSize(limits::strangers);
    if (!door->listen(host, port)) {
        switch (door->serverError()) {
        case QAbstractSocket::AddressInUseError:
            return QCoreApplication::translate("Server", "port %1 is in use by another program").arg(port);
        case QAbstractSocket::SocketAddressNotAvailableError:
            return QCoreApplication::translate("Server", "%1 is not an address of this computer")
                .arg(address);
        default: return door->errorString();
        }
    }
    door_ = std::move(door);
    connect(door_.get(), &QTcpServer::newConnection, this, [this] {
        while (QTcpSocket* socket = door_->nextPendingConnection()) {
            accept(socket);
        }
    });
    return std::nullopt;
}

Server::Connection* Server::find(Link link) {
    const auto found = connections_.find(link);
    return found == connections_.end() || !found->second.socket ? nullptr : &found->second;
}

void Server::accept(QTcpSocket* socket) {
    // The oldest stranger gives way, so that idle connections cannot keep a real guest out.
    const auto is_stranger = [](const auto& entry) { return entry.second.stage != Stage::guest; };
    if (std::cmp_greater_equal(std::ranges::count_if(connections_, is_stranger), limits::strangers)) {
        drop(std::ranges::find_if(connections_, is_stranger)->first);
    }
    const Link link = ++last_link_;
    connections_[link] = {.socket = socket, .deadline = QDeadlineTimer(limits::time_to_join)};
    socket->setParent(this);
    socket->setReadBufferSize(limits::header_bytes);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    connect(socket, &QTcpSocket::readyRead, this, [this, link] { arrived(link); });
    connect(socket, &QTcpSocket::disconnected, this, [this, link] { drop(link); }, Qt::QueuedConnection);
    if (!sweeper_.isActive()) {
        sweeper_.start(std::chrono::seconds(1));
    }
}

void Server::arrived(Link link) {
    Connection* connection = find(link);
    if (connection == nullptr) {
        return;
    }
    if (connection->stage == Stage::head) {
        // Peeked, because the WebSocket server reads the head for itself.
        const QByteArray head = connection->socket->peek(limits::header_bytes);
        if (const qsizetype end = head.indexOf("\r\n\r\n"); end >= 0) {
            answer(*connection, parse_request(head.left(end)));
        } else if (head.size() >= limits::header_bytes) {
            respond(*connection, "431 Request Header Fields Too Large", {});
        }
        return;
    }
    if (connection->second.hasExpired()) {
        connection->second.setRemainingTime(std::chrono::seconds(1));
        connection->bytes = 0;
        connection->messages = 0;
    }
    // Bytes are counted as well as messages, because pings and empty frames never become messages.
    connection->bytes += connection->socket->bytesAvailable();
    if (connection->bytes > limits::bytes_a_second ||
        connection->socket->bytesToWrite() > limits::unread_bytes) {
        drop(link);
    }
}

void Server::answer(Connection& connection, const std::optional<HttpRequest>& request) {
    if (!request) {
        respond(connection, "400 Bad Request", {});
    } else if (request->method != "GET") {
        respond(connection, "405 Method Not Allowed", {});
    } else if (!is_from_own_page(*request, own_host(*connection.socket))) {
        respond(connection, "403 Forbidden", {});
    } else if (request->upgrade && request->path == "/socket") {
        connection.stage = Stage::upgrading;
        // Not from within readyRead, which handleConnection() emits again.
        QTimer::singleShot(0, &upgrader_, [this, socket = connection.socket] {
            if (socket && socket->state() == QAbstractSocket::ConnectedState) {
                upgrader_.handleConnection(socket);
            }
        });
    } else if (const std::optional<PageFile> file = listener_.file_at(request->path)) {
        respond(connection, "200 OK", *file);
    } else {
        respond(connection, "404 Not Found", {});
    }
}

void Server::respond(Connection& connection, const QByteArray& status, const PageFile& file) {
    const PageFile sent = file.type.isEmpty() ? PageFile{"text/plain", status} : file;
    const bool lasting = sent.type.startsWith("image/") || sent.type.startsWith("font/");
    connection.stage = Stage::closing;
    connection.socket->readAll();
    connection.socket->write(
        "HTTP/1.1 " + status + "\r\nContent-Type: " + sent.type +
        "\r\nContent-Length: " + QByteArray::number(sent.body.size()) +
        "\r\nCache-Control: " + (lasting ? "max-age=3600" : "no-store") +
        // Older Safaris do not take 'self' to include the page's own WebSocket.
        "\r\nContent-Security-Policy: default-src 'self'; connect-src 'self' ws://" +
        own_host(*connection.socket) +
        "; media-src data:; frame-ancestors 'none'"
        "\r\nX-Content-Type-Options: nosniff\r\nReferrer-Policy: no-referrer\r\nConnection: close\r\n\r\n" +
        sent.body);
    connection.socket->disconnectFromHost();
}

void Server::adopt(QWebSocket* web) {
    const auto found = std::ranges::find_if(connections_, [web](const auto& entry) {
        const Connection& connection = entry.second;
        return connection.stage == Stage::upgrading && connection.socket &&
               connection.socket->peerPort() == web->peerPort() &&
               connection.socket->peerAddress() == web->peerAddress();
    });
    if (found == connections_.end()) {
        web->deleteLater();
        return;
    }
    const Link link = found->first;
    found->second.web = web;
    found->second.stage = Stage::stranger;
    web->setParent(this);
    web->setMaxAllowedIncomingFrameSize(limits::message_bytes);
    web->setMaxAllowedIncomingMessageSize(limits::message_bytes);
    connect(web, &QWebSocket::textMessageReceived, this,
            [this, link](const QString& text) { deliver(link, text); });
    connect(web, &QWebSocket::binaryMessageReceived, this, [this, link] { drop(link); });
    connect(web, &QWebSocket::disconnected, this, [this, link] { drop(link); }, Qt::QueuedConnection);
}

void Server::deliver(Link link, const QString& message) {
    Connection* connection = find(link);
    if (connection == nullptr || connection->stage == Stage::closing) {
        return;
    }
    if (++connection->messages > limits::messages_a_second) {
        drop(link);
        return;
    }
    if (connection->stage == Stage::guest) {
        connection->deadline.setRemainingTime(limits::idle_time);
    }
    listener_.received(link, connection->socket->peerAddress().toString(), message.toUtf8());
}

void Server::admit(Link link) {
    if (Connection* connection = find(link)) {
        connection->stage = Stage::guest;
        connection->deadline.setRemainingTime(limits::idle_time);
    }
}

void Server::send(Link link, const QByteArray& message) {
    const Connection* connection = find(link);
    if (connection == nullptr || !connection->web) {
        return;
    }
    if (connection->socket->bytesToWrite() > limits::unread_bytes) {
        drop(link);
        return;
    }
    connection->web->sendTextMessage(QString::fromUtf8(message));
    connection->web->flush();
}

void Server::close(Link link) {
    if (Connection* connection = find(link); connection != nullptr && connection->web) {
        connection->stage = Stage::closing;
        connection->deadline.setRemainingTime(std::chrono::seconds(1));
        connection->web->close();
    }
}

void Server::drop(Link link) {
    const auto node = connections_.extract(link);
    if (node.empty()) {
        return;
    }
    // Later, because the socket may be in the middle of reading.
    QTimer::singleShot(0, this, [this, link, socket = node.mapped().socket, web = node.mapped().web] {
        if (socket) {
            socket->abort();
            socket->deleteLater();
        }
        if (web) {
            web->deleteLater();
        }
        listener_.closed(link);
    });
}

void Server::sweep() {
    std::vector<Link> overdue;
    for (const auto& [link, connection] : connections_) {
        if (connection.deadline.hasExpired() || !connection.socket) {
            overdue.push_back(link);
        }
    }
    for (const Link link : overdue) {
        drop(link);
    }
    if (connections_.empty()) {
        sweeper_.stop();
    }
}

QList<NetworkAddress> Server::addresses() const {
    QList<NetworkAddress> found;
    for (const QNetworkInterface& interface : QNetworkInterface::allInterfaces()) {
        const auto flags = interface.flags();
        for (const QNetworkAddressEntry& entry : interface.addressEntries()) {
            if (flags.testFlag(QNetworkInterface::IsRunning) && !entry.ip().isLoopback() &&
                entry.ip().protocol() == QAbstractSocket::IPv4Protocol) {
                found.append({entry.ip().toString(), interface.humanReadableName(),
                              interface.type() == QNetworkInterface::Wifi,
                              interface.type() == QNetworkInterface::Virtual ||
                                  flags.testFlag(QNetworkInterface::IsPointToPoint)});
            }
        }
    }
    return found;
}

QImage Server::qr_code(const QString& text) const {
    constexpr int quiet_zone = 4;
    const auto code =
        qrcodegen::QrCode::encodeText(text.toUtf8().constData(), qrcodegen::QrCode::Ecc::MEDIUM);
    const int side = code.getSize() + (2 * quiet_zone);
    QImage image(side, side, QImage::Format_RGB32);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            image.setPixelColor(x, y, code.getModule(x - quiet_zone, y - quiet_zone) ? Qt::black : Qt::white);
        }
    }
    return image;
}

} // namespace parlour::ui::phones

extern "C" Q_DECL_EXPORT parlour::ui::phones::Transport*
parlour_make_transport(parlour::ui::phones::Listener& listener) {
    return new parlour::ui::phones::Server(listener);
}
