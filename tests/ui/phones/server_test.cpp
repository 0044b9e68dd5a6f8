#include "engine/fault.hpp"
#include "tests/support/catch.hpp"
#include "tests/ui/phones/phone.hpp"
#include "ui/phones/limits.hpp"

#include <QNetworkProxy>
#include <QRandomGenerator>
#include <QTcpSocket>
#include <QTest>

using namespace parlour;
using namespace parlour::test;
namespace phones = parlour::ui::phones;

namespace {

QByteArray mutated(QByteArray bytes, QRandomGenerator& random) {
    const QByteArray telling = "\r\n :/\"{}[],\\u0-9e\xff";
    for (int change = random.bounded(1, 5); change > 0; --change) {
        const qsizetype at = random.bounded(bytes.size() + 1);
        switch (random.bounded(4)) {
        case 0: bytes.remove(at, random.bounded(8)); break;
        case 1: bytes.insert(at, static_cast<char>(random.bounded(256))); break;
        case 2: bytes.insert(at, telling[random.bounded(telling.size())]); break;
        default: bytes.insert(at, bytes.mid(random.bounded(bytes.size() + 1), 30));
        }
    }
    return bytes;
}

} // namespace

TEST_CASE("Server: only the page's own files, for its own host and origin") {
    Guest app;
    const QUrl url = serve(app);
    const QByteArray own = "Host: " + url.authority().toUtf8() + "\r\n";
    const auto status = [&](const QByteArray& start, const QByteArray& fields) {
        return exchange(url, start + " HTTP/1.1\r\n" + fields + "\r\n").mid(9, 3).toInt();
    };
    CHECK(status("GET /", own) == 200);
    CHECK(status("GET /quadropus/art/phone.svg?v=1", own) == 200);
    for (const char* path :
         {"/../phones.json", "/page/../shell/art/icon.svg", "/%2e%2e/phones.json", "/page/", "/socket"}) {
        CHECK(status(QByteArray("GET ") + path, own) == 404);
    }
    CHECK(status("GET " + app.path("phones.json").toUtf8(), own) == 404);
    CHECK(status("POST /", own) == 405);
    CHECK(status("GET /", "Host: example.test\r\n") == 403);
    CHECK(status("GET /", "") == 403);
    CHECK(status("GET /", own + own) == 400);
    CHECK(status("GET /socket", own + "Upgrade: websocket\r\n") == 403);
    CHECK(status("GET /socket", own + "Upgrade: websocket\r\nOrigin: http://example.test\r\n") == 403);
    CHECK(exchange(url, "GET /" + QByteArray(phones::limits::header_bytes - 5, 'a')).contains(" 431 "));
}

TEST_CASE("Server: HEAD gives the head of a GET, and another method is told what is allowed") {
    Guest app;
    const QUrl url = serve(app);
    const auto reply = [&](const QByteArray& start) {
        return exchange(url, start + " HTTP/1.1\r\nHost: " + url.authority().toUtf8() + "\r\n\r\n");
    };
    for (const QByteArray path : {"/", "/nothing"}) {
        const QByteArray whole = reply("GET " + path);
        const qsizetype head_size = whole.indexOf("\r\n\r\n") + 4;
        CHECK(whole.contains("Content-Length: " + QByteArray::number(whole.size() - head_size) + "\r\n"));
        CHECK(reply("HEAD " + path) == whole.left(head_size));
    }
    CHECK(reply("DELETE /").contains("\r\nAllow: GET, HEAD\r\n"));
}

TEST_CASE("Server: a connection past a limit is dropped, and the others go on") {
    Guest app;
    const QUrl url = serve(app);
    Phone calm(url);
    const auto is_dropped_for = [&](const std::function<void(QWebSocket&)>& deed, int times = 1) {
        Phone wild(url);
        for (int time = 0; time < times; ++time) {
            deed(wild.socket);
        }
        return wild.hung_up();
    };
    const auto saying = [](const QString& text) {
        return [text](QWebSocket& socket) { socket.sendTextMessage(text); };
    };
    CHECK(is_dropped_for(saying(QString(1'000'000, ' '))));
    CHECK(is_dropped_for(saying(R"({"type": "ping", "more": [[]]})")));
    CHECK(is_dropped_for(saying(R"({"type": "hello"})")));
    CHECK(is_dropped_for(saying(R"({"type": "tap", "turn": "1"})")));
    CHECK(is_dropped_for(saying(R"({"type": "ping"})"), 3 * phones::limits::messages_a_second));
    CHECK(is_dropped_for([](QWebSocket& socket) { socket.sendBinaryMessage("x"); }));
    CHECK(is_dropped_for([](QWebSocket& socket) { socket.ping(QByteArray(120, 'x')); }, 2000));
    calm.settle();
    CHECK(calm.socket.isValid());
}

TEST_CASE("Server: silent connections give way to a guest, and then time out") {
    Guest app;
    const QUrl url = serve(app);
    std::vector<QTcpSocket> silent(phones::limits::strangers + 20);
    for (QTcpSocket& socket : silent) {
        socket.setProxy(QNetworkProxy::NoProxy);
        socket.connectToHost(url.host(), static_cast<quint16>(url.port()));
        REQUIRE(QTest::qWaitFor([&] { return socket.state() != QAbstractSocket::ConnectingState; }));
        QCoreApplication::processEvents();
    }
    Phone phone(url);
    CHECK(phone.sees("Watch the laptop"));
    CHECK(silent.front().state() == QAbstractSocket::UnconnectedState);
    CHECK(
        QTest::qWaitFor([&] { return silent.back().state() == QAbstractSocket::UnconnectedState; }, 60'000));
}

TEST_CASE("Server: a mutated request gets a WebSocket only if it is still the page's own", "[fuzz]") {
    Guest app;
    const QUrl url = serve(app);
    const QByteArray own = url.authority().toUtf8();
    const QByteArray head = "GET /socket HTTP/1.1\r\nHost: " + own + "\r\nOrigin: http://" + own +
                            "\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==";
    QRandomGenerator random(6);
    QMap<int, int> statuses;
    for (int trial = 0; trial < 500; ++trial) {
        const QByteArray request = mutated(head, random) + "\r\n\r\n";
        CAPTURE(request.toStdString());
        QTcpSocket socket;
        socket.setProxy(QNetworkProxy::NoProxy);
        socket.connectToHost(url.host(), static_cast<quint16>(url.port()));
        socket.write(request);
        REQUIRE(QTest::qWaitFor([&] { return socket.canReadLine(); }, 20'000));
        const int status = socket.readLine().mid(9, 3).toInt();
        REQUIRE((status != 101 || request.toLower().contains("http://" + own)));
        ++statuses[status];
    }
    CHECK(statuses[101] > 5);
    CHECK(statuses[400] > 5);
    CHECK(statuses[403] > 5);
}

TEST_CASE("Server: mutated messages are read or refused", "[fuzz]") {
    QRandomGenerator random(6);
    const std::array<QByteArray, 3> messages{R"({"type":"hello","token":"A","code":"B"})",
                                             R"({"type":"tap","turn":12,"button":"found"})",
                                             R"({"type":"name","name":"Zoë"})"};
    int read = 0;
    int refused = 0;
    for (int trial = 0; trial < 20'000; ++trial) {
        try {
            phones::parse_message(mutated(messages.at(random.bounded(3U)), random));
            ++read;
        } catch (const Fault&) {
            ++refused;
        }
    }
    CHECK(read > 100);
    CHECK(refused > 100);
}
