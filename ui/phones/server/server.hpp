#pragma once

#include "call.hpp"

#include <QObject>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/steady_timer.hpp>

#include <functional>
#include <map>
#include <set>
#include <thread>

namespace parlour::ui::phones {

/// One port for the page and its lines. It knows nothing of games. The sockets are served on a thread of
/// their own, and the listener is called only on the thread that made the server.
class Server final : public Transport, private Connection::Owner {
public:
    explicit Server(Listener& listener);
    ~Server() override;
    Q_DISABLE_COPY_MOVE(Server)

    std::optional<QString> listen(const QString& address, quint16 port) override;
    quint16 port() const override { return port_; }
    void admit(Link link) override;
    void send(Link link, const QByteArray& message) override;
    void close(Link link) override;
    QList<NetworkAddress> addresses() const override;
    QImage qr_code(const QString& text) const override;

private:
    using Door = std::shared_ptr<boost::asio::ip::tcp::acceptor>;

    template <class Kind>
    void tell(Link link, std::function<void(Kind&)> deed);

    // These run on the network's thread.
    void replace_door(const Door& door);
    void await_caller();
    void take_in(boost::asio::ip::tcp::socket socket);
    Connection::Place place_for_stranger(const std::string& peer);
    void pass_to_line(const std::shared_ptr<Call>& call);
    void called(const std::shared_ptr<Call>& call) override;
    void received(Link link, const std::string& peer, const QByteArray& message) override;
    void dropped(Link link) override;

    Listener& listener_;
    /// Calls for the listener queue here, and lapse with it.
    QObject home_;
    quint16 port_ = 0;
    /// What these said while the goodbye was on its way is not passed on.
    std::set<Link> closing_;

    boost::asio::io_context network_{1};
    boost::asio::executor_work_guard<boost::asio::io_context::executor_type> running_{
        network_.get_executor()};
    boost::asio::steady_timer pause_{network_};
    Door door_;
    /// Oldest first.
    std::map<Link, std::shared_ptr<Connection>> connections_;
    Link last_link_ = 0;
    std::thread thread_;
};

} // namespace parlour::ui::phones
