#include "server.hpp"

#include "request_line.hpp"
#include "socket_line.hpp"
#include "ui/phones/limits.hpp"

#include <QCoreApplication>
#include <QNetworkInterface>

#include <boost/asio/post.hpp>
#include <qrcodegen.hpp>

#include <future>

namespace parlour::ui::phones {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;

/// A viewer that Parlour starts must not keep its port open.
void keep_from_children([[maybe_unused]] tcp::socket::native_handle_type socket) {
#ifndef _WIN32
    fcntl(socket, F_SETFD, FD_CLOEXEC);
#endif
}

void open_door(tcp::acceptor& door, const tcp::endpoint& place) {
    door.open(place.protocol());
    keep_from_children(door.native_handle());
    // So that the port can be had again at once. Windows allows that anyway, and takes this to mean sharing
    // it.
#ifndef _WIN32
    door.set_option(tcp::acceptor::reuse_address(true));
#endif
    door.bind(place);
    door.listen(limits::strangers);
}

QString why_not(const boost::system::error_code& error, const QString& address, quint16 port) {
    if (error == asio::error::address_in_use) {
        return QCoreApplication::translate("Server", "port %1 is in use by another program").arg(port);
    }
    if (error == boost::system::errc::address_not_available) {
        return QCoreApplication::translate("Server", "%1 is not an address of this computer").arg(address);
    }
    return QString::fromLocal8Bit(error.message().c_str());
}

} // namespace

Server::Server(Listener& listener) : listener_(listener), thread_([this] { network_.run(); }) {}

Server::~Server() {
    asio::post(network_, [this] {
        replace_door(nullptr);
        for (const auto& [link, connection] : std::exchange(connections_, {})) {
            connection->finish();
        }
    });
    running_.reset();
    thread_.join();
}

std::optional<QString> Server::listen(const QString& address, quint16 port) {
    const QHostAddress host(address);
    if (host.protocol() != QAbstractSocket::IPv4Protocol) {
        return QCoreApplication::translate("Server", "%1 is not an IPv4 address").arg(address);
    }
    const auto door = std::make_shared<tcp::acceptor>(network_);
    try {
        open_door(*door, {asio::ip::address_v4(host.toIPv4Address()), port});
        port_ = door->local_endpoint().port();
    } catch (const boost::system::system_error& failure) {
        return why_not(failure.code(), address, port);
    }
    // Waited for, so that the old port is free on return.
    const auto replaced = std::make_shared<std::promise<void>>();
    const std::future<void> done = replaced->get_future();
    asio::post(network_, [this, door, replaced] {
        replace_door(door);
        replaced->set_value();
    });
    done.wait();
    return std::nullopt;
}

template <class Kind>
void Server::tell(Link link, std::function<void(Kind&)> deed) {
    asio::post(network_, [this, link, deed = std::move(deed)] {
        const auto found = connections_.find(link);
        if (const auto told =
                found == connections_.end() ? nullptr : std::dynamic_pointer_cast<Kind>(found->second)) {
            deed(*told);
        }
    });
}

void Server::admit(Link link) {
    tell<Line>(link, &Line::admit);
}

void Server::send(Link link, const QByteArray& message) {
    tell<Line>(link, [message](Line& line) { line.send(message); });
}

void Server::close(Link link) {
    closing_.insert(link);
    tell<Line>(link, &Line::close);
}

void Server::replace_door(const Door& door) {
    pause_.cancel();
    if (const Door old = std::exchange(door_, door)) {
        boost::system::error_code ignored;
        old->close(ignored);
    }
    await_caller();
}

void Server::await_caller() {
    if (!door_) {
        return;
    }
    door_->async_accept([this, door = door_](boost::system::error_code error, tcp::socket socket) {
        if (door != door_) {
            return;
        }
        if (!error) {
            take_in(std::move(socket));
        }
        // With no file descriptors left, the next try would fail at once.
        pause_.expires_after(std::chrono::milliseconds(error ? 100 : 0));
        pause_.async_wait([this, door](boost::system::error_code) {
            if (door == door_) {
                await_caller();
            }
        });
    });
}

Connection::Place Server::place_for_stranger(const std::string& peer) {
    // The oldest stranger gives way, so that idle connections cannot keep a real guest out.
    const auto is_stranger = [](const auto& entry) { return entry.second->is_stranger(); };
    while (std::cmp_greater_equal(std::ranges::count_if(connections_, is_stranger), limits::strangers)) {
        std::ranges::find_if(connections_, is_stranger)->second->drop();
    }
    return {*this, network_.get_executor(), ++last_link_, peer};
}

void Server::take_in(tcp::socket socket) {
    keep_from_children(socket.native_handle());
    boost::system::error_code ignored;
    const std::string peer = socket.remote_endpoint(ignored).address().to_string();
    const auto call = std::make_shared<Call>(place_for_stranger(peer), std::move(socket));
    connections_[call->link()] = call;
    call->start();
}

void Server::called(const std::shared_ptr<Call>& call) {
    const QByteArray path = QByteArray::fromStdString(path_of(call->request()));
    if (path == "/socket" && wants_socket(call->request())) {
        // It takes the call's place among the strangers.
        const auto line =
            open_socket_line({*this, network_.get_executor(), ++last_link_, call->peer()}, *call);
        connections_[line->link()] = line;
    } else if (path == "/line") {
        const auto line = std::make_shared<RequestLine>(place_for_stranger(call->peer()));
        connections_[line->link()] = line;
        line->start(*call);
    } else if (is_for_line(call->request())) {
        pass_to_line(call);
    } else {
        QMetaObject::invokeMethod(&home_, [this, link = call->link(), path] {
            tell<Call>(link, [file = listener_.file_at(path)](Call& asking) {
                asking.respond(file ? Status::ok : Status::not_found, file);
            });
        });
    }
}

void Server::pass_to_line(const std::shared_ptr<Call>& call) {
    for (const auto& [link, connection] : connections_) {
        if (const auto line = std::dynamic_pointer_cast<RequestLine>(connection);
            line && line->answer(call)) {
            return;
        }
    }
    call->respond(Status::not_found);
}

void Server::received(Link link, const std::string& peer, const QByteArray& message) {
    QMetaObject::invokeMethod(&home_, [this, link, peer, message] {
        if (!closing_.contains(link)) {
            listener_.received(link, QString::fromStdString(peer), message);
        }
    });
}

void Server::dropped(Link link) {
    connections_.erase(link);
    QMetaObject::invokeMethod(&home_, [this, link] {
        closing_.erase(link);
        listener_.closed(link);
    });
}

QList<NetworkAddress> Server::addresses() const {
    QList<NetworkAddress> found;
    for (const QNetworkInterface& adapter : QNetworkInterface::allInterfaces()) {
        const auto flags = adapter.flags();
        for (const QNetworkAddressEntry& entry : adapter.addressEntries()) {
            if (flags.testFlag(QNetworkInterface::IsRunning) && !entry.ip().isLoopback() &&
                entry.ip().protocol() == QAbstractSocket::IPv4Protocol) {
                found.append({entry.ip().toString(), adapter.humanReadableName(),
                              adapter.type() == QNetworkInterface::Wifi,
                              adapter.type() == QNetworkInterface::Virtual ||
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
