#include "engine/fault.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/soak.hpp"
#include "tests/ui/phones/bare_line.hpp"
#include "tests/ui/phones/open_table.hpp"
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

const QByteArray ping_text = R"({"type":"ping"})";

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
    const QByteArray from_page = own + "Origin: http://" + url.authority().toUtf8() + "\r\n";
    CHECK(status("POST /line", from_page) == 200);
    CHECK(status("POST /line", own) == 403);
    CHECK(status("POST /line", own + "Origin: http://example.test\r\n") == 403);
    CHECK(status("GET /line", from_page) == 405);
    CHECK(status("POST /line/0123/hear", from_page) == 404);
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

TEST_CASE("Server: on either path, a line past a limit is dropped, and the others go on") {
    const auto path = GENERATE(BareLine::by_socket, BareLine::by_requests);
    CAPTURE(path);
    Guest app;
    const QUrl url = serve(app);
    Phone calm(url);
    const auto is_dropped_for = [&](const QByteArray& message) {
        BareLine wild(url, path);
        wild.join();
        wild.say(message);
        return wild.is_dropped();
    };
    CHECK_FALSE(is_dropped_for(ping_text.leftJustified(phones::limits::message_bytes)));
    CHECK(is_dropped_for(ping_text.leftJustified(phones::limits::message_bytes + 1)));
    CHECK(is_dropped_for(ping_text.leftJustified(1'000'000)));
    CHECK(is_dropped_for(R"({"type": "ping", "more": [[]]})"));
    CHECK(is_dropped_for(R"({"type": "hello"})"));
    CHECK(is_dropped_for(R"({"type": "tap", "turn": "1"})"));

    BareLine hasty(url, path);
    hasty.join();
    for (int time = 0; time < 3 * phones::limits::messages_a_second; ++time) {
        hasty.say(ping_text);
    }
    CHECK(hasty.await("nothing").is_null());
    calm.settle();
    CHECK(calm.socket.isValid());
}

TEST_CASE("Server: a socket is dropped for text, and for a flood that makes no message") {
    Guest app;
    const QUrl url = serve(app);
    Phone texting(url);
    texting.socket.sendTextMessage(ping_text);
    CHECK(texting.hung_up());
    Phone flooding(url);
    for (int time = 0; time < 2000; ++time) {
        flooding.socket.ping(QByteArray(120, 'x'));
    }
    CHECK(flooding.hung_up());
}

TEST_CASE("Server: on either path, a plain, forged, replayed or cut message drops that line only") {
    const auto path = GENERATE(BareLine::by_socket, BareLine::by_requests);
    CAPTURE(path);
    Guest app;
    const QUrl url = serve(app);
    BareLine calm(url, path);
    const std::string token = calm.join();

    const QByteArray hello = R"({"type": "hello", "code": ")" + url.fragment().toUtf8() + "\"}";
    for (const QByteArray& no_key : {hello, QByteArray(32, 0), QByteArray(31, 9)}) {
        BareLine wild(url, path);
        wild.put(no_key);
        CHECK_FALSE(wild.get());
    }
    const auto is_dropped_for = [&](const std::function<QByteArray(BareLine&)>& frame) {
        BareLine wild(url, path);
        wild.join(token);
        wild.put(frame(wild));
        return wild.is_dropped();
    };
    CHECK_FALSE(is_dropped_for([](BareLine& line) { return line.seal.box(ping_text); }));
    CHECK(is_dropped_for([](BareLine&) { return ping_text.leftJustified(40); }));
    CHECK(is_dropped_for([](BareLine& line) { return line.seal.box(ping_text).chopped(1); }));
    CHECK(is_dropped_for([](BareLine& line) {
        // Its last byte would now open as a tab, which the room would take.
        QByteArray box = line.seal.box(ping_text + ' ');
        box.back() = static_cast<char>(box.back() ^ ' ' ^ '\t');
        return box;
    }));
    CHECK(is_dropped_for([](BareLine& line) {
        QByteArray box = line.seal.box(ping_text);
        line.put(box);
        REQUIRE_FALSE(line.is_dropped());
        return box;
    }));
    CHECK(is_dropped_for([](BareLine& line) {
        line.seal.box(ping_text);
        return line.seal.box(ping_text);
    }));
    CHECK(is_dropped_for([&](BareLine&) { return phones::Seal(calm.seal).box(ping_text); }));
    calm.say(ping_text);
    CHECK_FALSE(calm.is_dropped());
}

TEST_CASE("Server: a line of requests ends with the request that waits on it, and hears why it is refused") {
    Guest app;
    const QUrl url = serve(app);
    BareLine line(url, BareLine::by_requests);
    line.join();
    line.await("view");
    CHECK(app.window().is_kept_awake());
    QTcpSocket waiting;
    waiting.setProxy(QNetworkProxy::NoProxy);
    waiting.connectToHost(url.host(), static_cast<quint16>(url.port()));
    waiting.write(line.head("/hear", 0));
    waiting.disconnectFromHost();
    CHECK(QTest::qWaitFor([&] { return !app.window().is_kept_awake(); }, 20'000));

    BareLine refused(url, BareLine::by_requests);
    refused.put(refused.seal.offer_key());
    REQUIRE(refused.seal.agree(refused.get().value()));
    refused.say(R"({"type":"hello","code":"WRONG"})");
    CHECK_THAT(refused.await("refused").dump(), containing("not the code"));
    CHECK(refused.is_dropped());
}

TEST_CASE("Server: a line of requests that does not fetch what it is sent is dropped") {
    Guest app;
    OpenTable& table = OpenTable::show(app);
    const QUrl url = serve(app);
    Phone reader(url);
    reader.tap("join");
    BareLine idle(url, BareLine::by_requests);
    idle.join(reader.last("welcome")["token"]);
    for (const char letter : {'a', 'b', 'c', 'd'}) {
        table.view.message = QString(phones::limits::unread_bytes / 2, letter);
        app.window().phones().refresh();
        CHECK(reader.sees(std::string(10, letter)));
    }
    CHECK(idle.is_dropped());
}

TEST_CASE("Server: a mutated box never opens", "[fuzz][soak]") {
    phones::Seal phone(phones::Seal::phone);
    phones::Seal laptop(phones::Seal::laptop);
    const QByteArray phones_key = phone.offer_key();
    REQUIRE(phone.agree(laptop.offer_key()));
    REQUIRE(laptop.agree(phones_key));
    CHECK_FALSE(phones::Seal(laptop).open(phones::Seal(laptop).box(ping_text)));
    QRandomGenerator random(6);
    for (int trial = 0; trial < short_or_long(2'000, 500'000); ++trial) {
        const QByteArray message(random.bounded(100), 'm');
        const QByteArray box = phone.box(message);
        const QByteArray damaged = mutated(box, random);
        REQUIRE(phones::Seal(laptop).open(damaged).has_value() == (damaged == box));
        REQUIRE((laptop.open(box) == message));
    }
}

TEST_CASE("Server: whatever becomes of a frame on its way, the other lines go on", "[fuzz][soak]") {
    const auto path = GENERATE(BareLine::by_socket, BareLine::by_requests);
    Guest app;
    const QUrl url = serve(app);
    Phone calm(url);
    const std::string token = BareLine(url, path).join();
    QRandomGenerator random(6);
    const int trials = short_or_long(25, 2'000);
    int dropped = 0;
    for (int trial = 0; trial < trials; ++trial) {
        CAPTURE(path, trial);
        BareLine wild(url, path);
        wild.join(token);
        const QByteArray box = wild.seal.box(ping_text);
        // The framing round the box is damaged as well: a request, or a WebSocket's frame with a mask of
        // zeros.
        const QByteArray whole =
            (path == BareLine::by_requests
                 ? wild.head("/say", box.size())
                 : '\x82' + QByteArray(1, static_cast<char>(0x80 | box.size())) + QByteArray(4, 0)) +
            box;
        // What follows it completes a head or a length that has grown.
        const QByteArray damaged = mutated(whole, random) + "\r\n\r\n" + QByteArray(600, 'x');
        if (path == BareLine::by_requests) {
            exchange(url, damaged);
        } else {
            wild.socket.findChild<QTcpSocket*>()->write(damaged +
                                                        QByteArray(phones::limits::bytes_a_second, 'x'));
        }
        wild.say(ping_text);
        const bool deaf = wild.is_dropped();
        REQUIRE((deaf || damaged.contains(box)));
        dropped += deaf ? 1 : 0;
        if (trial % 25 == 0) {
            calm.settle();
        }
    }
    CHECK(dropped > trials / 2);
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
