#include "connection.hpp"

#include "http.hpp"
#include "ui/phones/limits.hpp"

#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/websocket.hpp>

#include <deque>
#include <functional>

namespace parlour::ui::phones {
namespace {

namespace beast = boost::beast;
using boost::asio::ip::tcp;
using Clock = std::chrono::steady_clock;

constexpr std::chrono::seconds time_to_leave{1};

/// Beast's policy for the rate of a stream. This one holds nothing back, and tells what was read.
struct Meter {
    std::function<void(std::size_t)> read;

    static std::size_t available_read_bytes() { return std::numeric_limits<std::size_t>::max(); }
    static std::size_t available_write_bytes() { return std::numeric_limits<std::size_t>::max(); }
    void transfer_read_bytes(std::size_t bytes) const { read(bytes); }
    static void transfer_write_bytes(std::size_t /*bytes*/) {}
    static void on_timer() {}
};

class BeastConnection final : public Connection, public std::enable_shared_from_this<BeastConnection> {
public:
    BeastConnection(tcp::socket socket, Link link, Owner& owner)
        : web_(std::move(socket)), deadline_(web_.get_executor()), link_(link), owner_(owner) {}

    void start() {
        beast::error_code ignored;
        socket().set_option(tcp::no_delay(true), ignored);
        const tcp::endpoint own = socket().local_endpoint(ignored);
        own_host_ = own.address().to_string() + ':' + std::to_string(own.port());
        peer_ = socket().remote_endpoint(ignored).address().to_string();
        // Bytes are counted as well as messages, because pings and empty frames never become messages.
        web_.next_layer().rate_policy().read = [this](std::size_t bytes) { count(bytes, 0); };
        allow(limits::time_to_join);
        parser_.header_limit(limits::header_bytes);
        beast::http::async_read_header(
            web_.next_layer(), inbox_, parser_,
            [self = shared_from_this()](beast::error_code error, std::size_t) { self->answer(error); });
    }

    bool is_guest() const override { return stage_ == Stage::guest; }

    void admit() override {
        if (stage_ == Stage::stranger) {
            stage_ = Stage::guest;
            allow(limits::idle_time);
        }
    }

    void serve(const std::optional<PageFile>& file) override {
        respond(file ? Status::ok : Status::not_found, file);
    }

    void send(const QByteArray& message) override {
        if (!is_talking()) {
            return;
        }
        if (unsent_bytes_ > limits::unread_bytes) {
            drop();
            return;
        }
        unsent_bytes_ += message.size();
        outbox_.push_back(message);
        if (outbox_.size() == 1) {
            write_next();
        }
    }

    void close() override {
        if (is_talking()) {
            leave(Stage::closing);
        }
    }

    void finish() override {
        if (stage_ != Stage::dropped) {
            leave(Stage::finishing);
        }
    }

    void drop() override {
        if (std::exchange(stage_, Stage::dropped) == Stage::dropped) {
            return;
        }
        const auto alive = shared_from_this();
        beast::error_code ignored;
        socket().shutdown(tcp::socket::shutdown_both, ignored);
        web_.next_layer().close();
        deadline_.cancel();
        owner_.dropped(link_);
    }

private:
    enum class Stage : std::uint8_t { request, stranger, guest, closing, finishing, dropped };

    tcp::socket& socket() { return web_.next_layer().socket(); }
    bool is_talking() const { return stage_ == Stage::stranger || stage_ == Stage::guest; }

    /// A handler that goes on with `next`, unless the operation failed or the connection is gone.
    auto then(void (BeastConnection::*next)()) {
        return [self = shared_from_this(), next](beast::error_code error, auto...) {
            if (error) {
                self->drop();
            } else if (self->stage_ != Stage::dropped) {
                std::invoke(next, *self);
            }
        };
    }

    void allow(Clock::duration time) {
        deadline_.expires_after(time);
        deadline_.async_wait([self = shared_from_this()](beast::error_code error) {
            if (!error && self->deadline_.expiry() <= Clock::now()) {
                self->drop();
            }
        });
    }

    /// Says whether the connection is within its limits for this second.
    bool count(std::size_t bytes, int messages) {
        if (const Clock::time_point now = Clock::now(); now >= second_ends_) {
            second_ends_ = now + std::chrono::seconds(1);
            bytes_ = 0;
            messages_ = 0;
        }
        bytes_ += bytes;
        messages_ += messages;
        const bool within = bytes_ <= limits::bytes_a_second && messages_ <= limits::messages_a_second;
        if (!within) {
            // Not at once, because the stream may be in the middle of reading.
            allow({});
        }
        return within;
    }

    void answer(beast::error_code error) {
        const Request& request = parser_.get();
        if (stage_ != Stage::request) {
            return;
        }
        if (const std::optional<Status> status = error ? refusal_of(error) : refusal_of(request, own_host_)) {
            respond(*status, std::nullopt);
        } else if (error) {
            drop();
        } else if (wants_socket(request) && path_of(request) == "/socket") {
            inbox_.clear();
            web_.read_message_max(limits::message_bytes);
            web_.auto_fragment(false);
            web_.set_option(beast::websocket::stream_base::decorator(
                [](beast::websocket::response_type& reply) { reply.set("Server", "Parlour"); }));
            web_.async_accept(request, then(&BeastConnection::begin_talking));
        } else {
            owner_.asked_for(link_, path_of(request));
        }
    }

    void respond(Status status, const std::optional<PageFile>& file) {
        if (stage_ == Stage::request) {
            response_ = response_to(parser_.get(), status, file, own_host_);
            beast::http::async_write(web_.next_layer(), response_, then(&BeastConnection::linger));
        }
    }

    /// Closing with bytes unread would reset the connection, and the response could be lost.
    void linger() {
        beast::error_code ignored;
        socket().shutdown(tcp::socket::shutdown_send, ignored);
        inbox_.clear();
        web_.next_layer().async_read_some(inbox_.prepare(limits::header_bytes),
                                          then(&BeastConnection::linger));
    }

    void begin_talking() {
        stage_ = Stage::stranger;
        web_.async_read(inbox_, then(&BeastConnection::deliver));
    }

    void deliver() {
        if (!web_.got_text() || !count(0, 1)) {
            drop();
            return;
        }
        if (is_guest()) {
            allow(limits::idle_time);
        }
        if (is_talking()) {
            owner_.received(link_, peer_, beast::buffers_to_string(inbox_.data()));
        }
        inbox_.clear();
        web_.async_read(inbox_, then(&BeastConnection::deliver));
    }

    void write_next() {
        if (!outbox_.empty()) {
            const QByteArray& message = outbox_.front();
            web_.async_write(
                boost::asio::buffer(message.constData(), static_cast<std::size_t>(message.size())),
                then(&BeastConnection::written));
        } else if (stage_ == Stage::closing) {
            web_.async_close(beast::websocket::close_code::normal, then(&BeastConnection::drop));
        } else if (stage_ == Stage::finishing) {
            drop();
        }
    }

    void written() {
        unsent_bytes_ -= outbox_.front().size();
        outbox_.pop_front();
        write_next();
    }

    void leave(Stage stage) {
        stage_ = stage;
        allow(time_to_leave);
        if (outbox_.empty()) {
            write_next();
        }
    }

    beast::websocket::stream<beast::basic_stream<tcp, tcp::socket::executor_type, Meter>, false> web_;
    boost::asio::steady_timer deadline_;
    Link link_;
    Owner& owner_;
    Stage stage_ = Stage::request;
    std::string own_host_;
    std::string peer_;

    beast::flat_buffer inbox_{limits::header_bytes};
    beast::http::request_parser<beast::http::empty_body> parser_;
    Response response_;
    /// The first is being written.
    std::deque<QByteArray> outbox_;
    qsizetype unsent_bytes_ = 0;

    /// What has arrived in the second that ends then.
    Clock::time_point second_ends_;
    std::size_t bytes_ = 0;
    int messages_ = 0;
};

} // namespace

std::shared_ptr<Connection> Connection::open(tcp::socket socket, Link link, Owner& owner) {
    const auto connection = std::make_shared<BeastConnection>(std::move(socket), link, owner);
    connection->start();
    return connection;
}

} // namespace parlour::ui::phones
