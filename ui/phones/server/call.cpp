#include "call.hpp"

#include "line.hpp"
#include "ui/phones/limits.hpp"

namespace parlour::ui::phones {

void Call::start() {
    boost::system::error_code ignored;
    socket_.set_option(boost::asio::ip::tcp::no_delay(true), ignored);
    const auto own = socket_.local_endpoint(ignored);
    own_host_ = own.address().to_string() + ':' + std::to_string(own.port());
    allow(limits::time_to_join);
    inbox_.max_size(limits::header_bytes);
    parser_.header_limit(limits::header_bytes);
    // A long body is never read, but its line has to hear of it.
    parser_.body_limit(std::numeric_limits<std::uint64_t>::max());
    boost::beast::http::async_read_header(
        socket_, inbox_, parser_,
        [this, alive = shared_from_this()](boost::system::error_code error, std::size_t) {
            read_body(error);
        });
}

void Call::read_body(boost::system::error_code error) {
    const auto pass_on = [this, self = std::static_pointer_cast<Call>(shared_from_this())](auto...) {
        if (!is_dropped()) {
            owner().called(self);
        }
    };
    const std::uint64_t length = parser_.is_header_done() ? parser_.content_length().value_or(0) : 0;
    if (const std::optional<Status> status = error ? refusal_of(error) : refusal_of(request(), own_host_)) {
        respond(*status);
    } else if (error) {
        drop();
    } else if (length > 0 && length <= Line::longest_frame) {
        // One that is cut short is passed on too, and does not open.
        boost::beast::http::async_read(socket_, inbox_, parser_, pass_on);
    } else {
        pass_on();
    }
}

void Call::respond(Status status, const std::optional<PageFile>& file) {
    if (is_dropped() || (stage_ != Stage::asking && stage_ != Stage::held)) {
        return;
    }
    if (std::exchange(stage_, Stage::responding) == Stage::held) {
        abandoned_ = nullptr;
        allow(limits::time_to_join);
    }
    response_ = response_to(request(), status, file, own_host_);
    boost::beast::http::async_write(socket_, response_, then([this] { responded(); }));
}

// Closing with bytes unread would reset the connection, and the response could be lost.
void Call::responded() {
    boost::system::error_code ignored;
    socket_.shutdown(Socket::shutdown_send, ignored);
    std::exchange(stage_, Stage::answered) == Stage::finishing ? drop() : await_hang_up();
}

void Call::hold(std::function<void()> abandoned) {
    stage_ = Stage::held;
    abandoned_ = std::move(abandoned);
    allow(limits::idle_time);
    await_hang_up();
}

void Call::await_hang_up() {
    if (!std::exchange(draining_, true)) {
        drain();
    }
}

void Call::drain() {
    inbox_.clear();
    socket_.async_read_some(
        inbox_.prepare(limits::header_bytes),
        [this, alive = shared_from_this()](boost::system::error_code error, std::size_t bytes) {
            drained_bytes_ += bytes;
            error || drained_bytes_ > limits::bytes_a_second ? drop() : drain();
        });
}

Connection::Socket Call::take_socket() {
    Socket taken = std::move(socket_);
    drop();
    return taken;
}

void Call::finish() {
    if (stage_ == Stage::responding) {
        stage_ = Stage::finishing;
        allow(time_to_leave);
    } else {
        drop();
    }
}

void Call::hang_up() {
    boost::system::error_code ignored;
    socket_.shutdown(Socket::shutdown_both, ignored);
    socket_.close(ignored);
    if (const std::function<void()> tell = std::exchange(abandoned_, nullptr)) {
        tell();
    }
}

} // namespace parlour::ui::phones
