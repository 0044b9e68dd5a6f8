#include "http.hpp"

namespace parlour::ui::phones {
namespace {

using boost::beast::http::field;
using boost::beast::http::verb;

QByteArray lower_case(const Request& request, field name) {
    const auto value = request[name];
    return QByteArray(value.data(), static_cast<qsizetype>(value.size())).toLower();
}

/// Whether the request was meant for this server, and a line is used by its page. Any other name may
/// belong to a web site that points it here.
bool is_from_own_page(const Request& request, const std::string& own_host) {
    const QByteArray named = lower_case(request, field::host);
    const QByteArray origin = lower_case(request, field::origin);
    QByteArray host = named.contains(':') ? named : named + ":80";
    if (host.startsWith("localhost:")) {
        host.replace("localhost", "127.0.0.1");
    }
    return host.toStdString() == own_host &&
           (origin == "http://" + named ||
            (origin.isEmpty() && !wants_socket(request) && !is_for_line(request)));
}

} // namespace

std::string path_of(const Request& request) {
    return std::string(request.target().substr(0, request.target().find('?')));
}

bool wants_socket(const Request& request) {
    return request.method() == verb::get && lower_case(request, field::upgrade) == "websocket";
}

bool is_for_line(const Request& request) {
    return (path_of(request) + '/').starts_with("/line/");
}

std::optional<Status> refusal_of(const Request& request, const std::string& own_host) {
    if (!path_of(request).starts_with('/') || request.count(field::host) > 1 ||
        request.count(field::origin) > 1) {
        return Status::bad_request;
    }
    if (is_for_line(request) ? request.method() != verb::post
                             : request.method() != verb::get && request.method() != verb::head) {
        return Status::method_not_allowed;
    }
    return is_from_own_page(request, own_host) ? std::nullopt : std::optional(Status::forbidden);
}

std::optional<Status> refusal_of(boost::beast::error_code error) {
    using Flaw = boost::beast::http::error;
    if (error == Flaw::header_limit || error == Flaw::buffer_overflow) {
        return Status::request_header_fields_too_large;
    }
    const bool is_flaw = error.category() == make_error_code(Flaw::bad_field).category();
    return is_flaw && error != Flaw::end_of_stream ? std::optional(Status::bad_request) : std::nullopt;
}

Response response_to(const Request& request, Status status, const std::optional<PageFile>& file,
                     const std::string& own_host) {
    Response response(status, 11);
    const std::string type = file ? file->type.toStdString() : "text/plain";
    response.body() = file ? file->body.toStdString()
                           : std::to_string(response.result_int()) + ' ' + std::string(response.reason());
    response.content_length(response.body().size());
    if (request.method() == verb::head) {
        response.body().clear();
    }
    if (status == Status::method_not_allowed) {
        response.set(field::allow, is_for_line(request) ? "POST" : "GET, HEAD");
    }
    response.set(field::content_type, type);
    response.set(field::cache_control,
                 type.starts_with("image/") || type.starts_with("font/") ? "max-age=3600" : "no-store");
    // Older Safaris do not take 'self' to include the page's own WebSocket.
    response.set("Content-Security-Policy",
                 "default-src 'self'; connect-src 'self' ws://" + own_host +
                     "; img-src 'self' data:; media-src data:; frame-ancestors 'none'");
    response.set("X-Content-Type-Options", "nosniff");
    response.set("Referrer-Policy", "no-referrer");
    response.keep_alive(false);
    return response;
}

} // namespace parlour::ui::phones
