#pragma once

#include <QByteArray>

#include <optional>

namespace parlour::ui::phones {

/// The little that the server needs of a request's head.
struct HttpRequest {
    QByteArray method;
    /// Without the query, and not decoded.
    QByteArray path;
    QByteArray host;
    QByteArray origin;
    bool upgrade = false;
};

/// `head` is everything before the empty line. Gives nothing if it is malformed or ambiguous.
std::optional<HttpRequest> parse_request(const QByteArray& head);

/// Whether the request was meant for `own_host` ("address:port"), and a WebSocket was opened by its page.
/// Any other name may belong to a web site that points it here.
bool is_from_own_page(const HttpRequest& request, const QByteArray& own_host);

} // namespace parlour::ui::phones
