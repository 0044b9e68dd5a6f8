#include "ui/phones/http_request.hpp"

#include <QHash>
#include <QList>

namespace parlour::ui::phones {

std::optional<HttpRequest> parse_request(const QByteArray& head) {
    const QList<QByteArray> lines = head.split('\n');
    const QList<QByteArray> words = lines.value(0).trimmed().split(' ');
    if (words.size() != 3 || !words[1].startsWith('/') || !words[2].startsWith("HTTP/1.")) {
        return std::nullopt;
    }
    QHash<QByteArray, QByteArray> fields;
    for (const QByteArray& line : lines.mid(1)) {
        const qsizetype colon = line.indexOf(':');
        const QByteArray name = line.left(colon).toLower();
        const bool repeated = fields.contains(name) && (name == "host" || name == "origin");
        if (colon <= 0 || name != name.trimmed() || repeated) {
            return std::nullopt;
        }
        fields.insert(name, line.mid(colon + 1).trimmed().toLower());
    }
    return HttpRequest{words[0], words[1].split('?').value(0), fields.value("host"), fields.value("origin"),
                       fields.value("upgrade") == "websocket"};
}

bool is_from_own_page(const HttpRequest& request, const QByteArray& own_host) {
    QByteArray host = request.host.contains(':') ? request.host : request.host + ":80";
    if (host.startsWith("localhost:")) {
        host.replace("localhost", "127.0.0.1");
    }
    const bool own_origin = request.origin == "http://" + request.host;
    return host == own_host && (own_origin || (request.origin.isEmpty() && !request.upgrade));
}

} // namespace parlour::ui::phones
