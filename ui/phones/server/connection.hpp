#pragma once

#include "ui/phones/transport.hpp"

// Before Asio, which uses it unasked up to Boost 1.74.
#include <utility>

#include <boost/asio/ip/tcp.hpp>

#include <memory>
#include <string>

namespace parlour::ui::phones {

/// One socket: a request for a file, or a phone's WebSocket. It enforces the limits on its own traffic. It
/// lives on the network's thread, and only that thread may call it.
class Connection {
public:
    /// Called on that thread too.
    class Owner {
    public:
        virtual ~Owner() = default;

        /// To be answered with serve().
        virtual void asked_for(Link link, const std::string& path) = 0;
        virtual void received(Link link, const std::string& peer, const std::string& message) = 0;
        virtual void dropped(Link link) = 0;
    };

    /// It reads from now on, and lives until it is dropped.
    static std::shared_ptr<Connection> open(boost::asio::ip::tcp::socket socket, Link link, Owner& owner);
    virtual ~Connection() = default;

    virtual bool is_guest() const = 0;
    virtual void admit() = 0;
    virtual void serve(const std::optional<PageFile>& file) = 0;
    virtual void send(const QByteArray& message) = 0;
    /// Says goodbye, after what has been sent.
    virtual void close() = 0;
    /// Hangs up as soon as what has been sent is on its way, and within a second.
    virtual void finish() = 0;
    virtual void drop() = 0;
};

} // namespace parlour::ui::phones
