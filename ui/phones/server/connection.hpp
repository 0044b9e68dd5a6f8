#pragma once

#include "ui/phones/transport.hpp"

// Before Asio, which uses it unasked up to Boost 1.74.
#include <utility>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>

#include <functional>
#include <memory>
#include <string>

namespace parlour::ui::phones {

class Call;

/// A call or a line, which is dropped when its time runs out. It lives on the network's thread, and only that
/// thread may use it.
class Connection : public std::enable_shared_from_this<Connection> {
public:
    using Clock = std::chrono::steady_clock;
    using Socket = boost::asio::ip::tcp::socket;

    /// Called on that thread too.
    class Owner {
    public:
        virtual ~Owner() = default;

        /// Its request is whole, and came from the page's own origin.
        virtual void called(const std::shared_ptr<Call>& call) = 0;
        virtual void received(Link link, const std::string& peer, const QByteArray& message) = 0;
        virtual void dropped(Link link) = 0;
    };

    struct Place {
        Owner& owner;
        Socket::executor_type network;
        Link link;
        /// The address of the other end.
        std::string peer;
    };

    explicit Connection(Place place) : place_(std::move(place)), deadline_(place_.network) {}
    Q_DISABLE_COPY_MOVE(Connection)
    virtual ~Connection() = default;

    Link link() const { return place_.link; }
    const std::string& peer() const { return place_.peer; }

    /// Only so many of these are let in at once.
    virtual bool is_stranger() const = 0;
    /// Hangs up as soon as what has been sent is on its way, and within a second.
    virtual void finish() = 0;
    void drop();

protected:
    static constexpr std::chrono::seconds time_to_leave{1};

    Owner& owner() const { return place_.owner; }
    bool is_dropped() const { return dropped_; }
    /// It is dropped after so long, unless it is allowed more.
    void allow(Clock::duration time);
    virtual void hang_up() = 0;

    /// A handler that goes on with `next`, unless the operation failed or the connection is gone.
    std::function<void(boost::system::error_code, std::size_t)> then(std::function<void()> next);

private:
    Place place_;
    boost::asio::steady_timer deadline_;
    bool dropped_ = false;
};

} // namespace parlour::ui::phones
