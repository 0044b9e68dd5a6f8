#include "connection.hpp"

namespace parlour::ui::phones {

void Connection::drop() {
    if (!std::exchange(dropped_, true)) {
        const auto alive = shared_from_this();
        deadline_.cancel();
        hang_up();
        owner().dropped(link());
    }
}

void Connection::allow(Clock::duration time) {
    if (dropped_) {
        return;
    }
    deadline_.expires_after(time);
    deadline_.async_wait([self = shared_from_this()](boost::system::error_code error) {
        if (!error && self->deadline_.expiry() <= Clock::now()) {
            self->drop();
        }
    });
}

std::function<void(boost::system::error_code, std::size_t)> Connection::then(std::function<void()> next) {
    return [self = shared_from_this(), next = std::move(next)](boost::system::error_code error, std::size_t) {
        if (error) {
            self->drop();
        } else if (!self->dropped_) {
            next();
        }
    };
}

} // namespace parlour::ui::phones
