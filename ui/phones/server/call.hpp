#pragma once

#include "connection.hpp"
#include "http.hpp"

#include <boost/beast/core/flat_buffer.hpp>

namespace parlour::ui::phones {

/// One HTTP request, and its response.
class Call final : public Connection {
public:
    Call(Place place, Socket socket) : Connection(std::move(place)), socket_(std::move(socket)) {}

    void start();
    /// A body that is longer than any frame is left out.
    const Request& request() const { return parser_.get(); }
    void respond(Status status, const std::optional<PageFile>& file = std::nullopt);
    /// Keeps the caller waiting for the response, and tells if they do not.
    void hold(std::function<void()> abandoned);
    /// Ends the call without a response, and without hanging up.
    Socket take_socket();

    bool is_stranger() const override { return stage_ != Stage::held; }
    void finish() override;

private:
    enum class Stage : std::uint8_t { asking, held, responding, finishing, answered };

    void read_body(boost::system::error_code error);
    void responded();
    void await_hang_up();
    void drain();
    void hang_up() override;

    Socket socket_;
    Stage stage_ = Stage::asking;
    std::string own_host_;
    boost::beast::flat_buffer inbox_;
    boost::beast::http::request_parser<Request::body_type> parser_;
    Response response_;
    std::function<void()> abandoned_;
    bool draining_ = false;
    std::size_t drained_bytes_ = 0;
};

} // namespace parlour::ui::phones
