#include "socket_line.hpp"

#include <boost/beast/core.hpp>
#include <boost/beast/websocket.hpp>

namespace parlour::ui::phones {
namespace {

namespace beast = boost::beast;

/// Beast's policy for the rate of a stream. This one holds nothing back, and tells what was read.
struct Meter {
    std::function<void(std::size_t)> read;

    static std::size_t available_read_bytes() { return std::numeric_limits<std::size_t>::max(); }
    static std::size_t available_write_bytes() { return std::numeric_limits<std::size_t>::max(); }
    void transfer_read_bytes(std::size_t bytes) const { read(bytes); }
    static void transfer_write_bytes(std::size_t /*bytes*/) {}
    static void on_timer() {}
};

class SocketLine final : public Line {
public:
    SocketLine(Place place, Socket socket) : Line(std::move(place)), web_(std::move(socket)) {}

    void start(const Request& request) {
        allow(limits::time_to_join);
        // Bytes are counted as well as messages, because pings and empty frames never become messages.
        web_.next_layer().rate_policy().read = [this](std::size_t bytes) {
            bytes_.count(bytes);
            if (bytes_.is_exceeded()) {
                // Not at once, because the stream is in the middle of reading.
                allow({});
            }
        };
        web_.read_message_max(longest_frame);
        web_.binary(true);
        web_.auto_fragment(false);
        web_.set_option(beast::websocket::stream_base::decorator(
            [](beast::websocket::response_type& reply) { reply.set("Server", "Parlour"); }));
        web_.async_accept(request,
                          [next = then([this] { read(); })](beast::error_code error) { next(error, 0); });
    }

private:
    void read() {
        inbox_.clear();
        web_.async_read(inbox_, then([this] { deliver(); }));
    }

    void deliver() {
        if (web_.got_text() || bytes_.is_exceeded()) {
            drop();
            return;
        }
        take({static_cast<const char*>(inbox_.data().data()), static_cast<qsizetype>(inbox_.size())});
        if (!is_dropped()) {
            read();
        }
    }

    void carry() override {
        if (!writing_.isEmpty()) {
            return;
        }
        if (has_frames()) {
            writing_ = next_frame();
            web_.async_write(
                boost::asio::buffer(writing_.constData(), static_cast<std::size_t>(writing_.size())),
                then([this] {
                    writing_.clear();
                    carry();
                }));
        } else if (stage() == Stage::closing) {
            web_.async_close(beast::websocket::close_code::normal,
                             [self = shared_from_this()](beast::error_code) { self->drop(); });
        } else if (stage() == Stage::finishing) {
            drop();
        }
    }

    void hang_up() override {
        beast::error_code ignored;
        web_.next_layer().socket().shutdown(Socket::shutdown_both, ignored);
        web_.next_layer().close();
    }

    beast::websocket::stream<beast::basic_stream<boost::asio::ip::tcp, Socket::executor_type, Meter>, false>
        web_;
    beast::flat_buffer inbox_{limits::header_bytes};
    QByteArray writing_;
    Rate bytes_{limits::bytes_a_second};
};

} // namespace

std::shared_ptr<Line> open_socket_line(Connection::Place place, Call& call) {
    const auto line = std::make_shared<SocketLine>(std::move(place), call.take_socket());
    line->start(call.request());
    return line;
}

} // namespace parlour::ui::phones
