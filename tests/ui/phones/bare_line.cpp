#include "tests/ui/phones/bare_line.hpp"

#include "tests/support/catch.hpp"
#include "tests/ui/phones/phone.hpp"

#include <QNetworkProxy>
#include <QTcpSocket>
#include <QTest>

namespace parlour::test {
namespace {

QByteArray body_of(const QByteArray& response) {
    return response.mid(response.indexOf("\r\n\r\n") + 4);
}

} // namespace

BareLine::BareLine(const QUrl& url, Path path) : socket("http://" + url.authority()), url_(url), path_(path) {
    if (path == by_requests) {
        place_ += '/' + body_of(exchange(url, head({}, 0)));
        return;
    }
    QObject::connect(&socket, &QWebSocket::binaryMessageReceived, &socket,
                     [this](const QByteArray& frame) { frames_.push_back(frame); });
    socket.setProxy(QNetworkProxy::NoProxy);
    socket.open(QUrl("ws://" + url.authority() + "/socket"));
    REQUIRE(QTest::qWaitFor([this] { return socket.state() == QAbstractSocket::ConnectedState; }, 20'000));
}

QByteArray BareLine::head(const QByteArray& deed, qsizetype length) const {
    const QByteArray own = url_.authority().toUtf8();
    return "POST " + place_ + deed + " HTTP/1.1\r\nHost: " + own + "\r\nOrigin: http://" + own +
           "\r\nContent-Length: " + QByteArray::number(length) + "\r\n\r\n";
}

void BareLine::put(const QByteArray& frame) {
    if (path_ == by_socket) {
        socket.sendBinaryMessage(frame);
        return;
    }
    // The network's thread answers this, so the test can block, and is then quick enough to pass a limit.
    QTcpSocket call;
    call.setProxy(QNetworkProxy::NoProxy);
    call.connectToHost(url_.host(), static_cast<quint16>(url_.port()));
    REQUIRE(call.waitForConnected());
    call.write(head("/say", frame.size()) + frame);
    call.waitForReadyRead();
}

std::optional<QByteArray> BareLine::get() {
    if (path_ == by_socket) {
        REQUIRE(QTest::qWaitFor(
            [this] { return !frames_.empty() || socket.state() == QAbstractSocket::UnconnectedState; },
            8'000));
    } else if (frames_.empty()) {
        const QDeadlineTimer patience(8'000);
        const QByteArray response = exchange(url_, head("/hear", 0));
        // A line that only timed out was not dropped for what it said.
        REQUIRE_FALSE(patience.hasExpired());
        for (QByteArray rest = response.contains(" 200 OK") ? body_of(response) : ""; !rest.isEmpty();) {
            frames_.push_back(rest.mid(4, qFromBigEndian<quint32>(rest.constData())));
            rest.remove(0, 4 + frames_.back().size());
        }
    }
    if (frames_.empty()) {
        return std::nullopt;
    }
    QByteArray frame = frames_.front();
    frames_.pop_front();
    return frame;
}

std::string BareLine::join(const std::string& token) {
    put(seal.offer_key());
    REQUIRE(seal.agree(get().value()));
    say(QByteArray::fromStdString(
        Json{{"type", "hello"}, {"code", url_.fragment().toStdString()}, {"token", token}}.dump()));
    return await("welcome").at("token");
}

Json BareLine::await(const std::string& type) {
    while (const std::optional<QByteArray> frame = get()) {
        if (Json message = Json::parse(seal.open(*frame).value().toStdString()); message["type"] == type) {
            return message;
        }
    }
    return {};
}

} // namespace parlour::test
