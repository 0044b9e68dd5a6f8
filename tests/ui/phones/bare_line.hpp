#pragma once

#include "engine/json.hpp"
#include "ui/phones/server/seal.hpp"

#include <QUrl>
#include <QWebSocket>

#include <deque>

namespace parlour::test {

/// A line to the laptop by either path, on which a test sends whatever frames it likes.
class BareLine {
public:
    enum Path : std::uint8_t { by_socket, by_requests };

    BareLine(const QUrl& url, Path path);

    void put(const QByteArray& frame);
    /// Waits for the laptop's next frame. Nothing if it has dropped the line.
    std::optional<QByteArray> get();

    /// Exchanges keys, says hello, and gives the token.
    std::string join(const std::string& token = {});
    void say(const QByteArray& message) { put(seal.box(message)); }
    /// Waits for a message of that type. Null if the line is dropped first.
    Json await(const std::string& type);
    /// Whether it ends without the laptop having answered a ping.
    bool is_dropped() { return await("pong").is_null(); }

    /// The head of a request to this line, if it is one of requests.
    QByteArray head(const QByteArray& deed, qsizetype length) const;

    ui::phones::Seal seal{ui::phones::Seal::phone};
    QWebSocket socket;

private:
    QUrl url_;
    Path path_;
    QByteArray place_ = "/line";
    std::deque<QByteArray> frames_;
};

} // namespace parlour::test
