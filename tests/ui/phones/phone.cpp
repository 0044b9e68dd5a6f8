#include "tests/ui/phones/phone.hpp"

#include "tests/support/catch.hpp"

#include <QNetworkProxy>
#include <QTcpSocket>
#include <QTest>

namespace parlour::test {

QByteArray exchange(const QUrl& url, const QByteArray& request) {
    QTcpSocket socket;
    socket.setProxy(QNetworkProxy::NoProxy);
    socket.connectToHost(url.host(), static_cast<quint16>(url.port()));
    socket.write(request);
    REQUIRE(QTest::qWaitFor([&] { return socket.state() == QAbstractSocket::UnconnectedState; }, 20'000));
    return socket.readAll();
}

Phone::Phone(const QUrl& url, const std::string& token, const std::string& languages)
    : socket("http://" + url.authority()) {
    QObject::connect(&socket, &QWebSocket::binaryMessageReceived, &socket,
                     [this](const QByteArray& frame) { take(frame); });
    socket.setProxy(QNetworkProxy::NoProxy);
    socket.open(QUrl("ws://" + url.authority() + "/socket"));
    REQUIRE(QTest::qWaitFor([this] { return socket.state() == QAbstractSocket::ConnectedState; }, 20'000));
    socket.sendBinaryMessage(seal_.offer_key());
    REQUIRE(QTest::qWaitFor([this] { return seal_.is_agreed(); }, 20'000));
    send({{"type", "hello"},
          {"code", url.fragment().toStdString()},
          {"token", token},
          {"languages", languages}});
    settle();
}

void Phone::take(const QByteArray& frame) {
    if (!seal_.is_agreed()) {
        seal_.agree(frame);
    } else if (Json message = Json::parse(seal_.open(frame).value().toStdString());
               message["type"] == "pong") {
        ++pongs_;
    } else {
        received.push_back(std::move(message));
    }
}

void Phone::settle() {
    // What a message changes is sent in the laptop's next turn, which is before a second ping is answered.
    for (int pings = 0; pings < 2; ++pings) {
        REQUIRE(QTest::qWaitFor(
            [this] { return sent_.size() < patient_rate || sent_.front().hasExpired(1000); }));
        const int before = pongs_;
        send({{"type", "ping"}});
        REQUIRE(QTest::qWaitFor([&] { return pongs_ > before || !socket.isValid(); }, 20'000));
    }
}

void Phone::send(const Json& message) {
    sent_.emplace_back().start();
    if (sent_.size() > patient_rate) {
        sent_.pop_front();
    }
    socket.sendBinaryMessage(seal_.box(QByteArray::fromStdString(message.dump())));
}

bool Phone::hung_up() const {
    return QTest::qWaitFor([this] { return socket.state() == QAbstractSocket::UnconnectedState; }, 20'000);
}

Json Phone::last(const std::string& type) {
    settle();
    Json latest;
    for (const Json& message : received) {
        latest = message["type"] == type ? message : latest;
    }
    return latest;
}

void Phone::tap(const std::string& button) {
    send(tap_message(button));
    settle();
}

} // namespace parlour::test
