#include "tests/support/catch.hpp"
#include "tests/ui/phones/phone.hpp"

#include <QTest>

using namespace parlour;
using namespace parlour::test;

namespace {

/// A network that binds nothing.
struct StandInNetwork : ui::phones::Transport {
    explicit StandInNetwork(ui::phones::Listener& room) : listener(room) {}

    std::optional<QString> listen(const QString& address, quint16 /*port*/) override {
        listening_at = address;
        return std::nullopt;
    }
    quint16 port() const override { return 7275; }
    void admit(ui::phones::Link /*link*/) override {}
    void send(ui::phones::Link /*link*/, const QByteArray& /*message*/) override {}
    void close(ui::phones::Link /*link*/) override {}
    QList<ui::phones::NetworkAddress> addresses() const override {
        ++looks;
        return offered;
    }
    QImage qr_code(const QString& text) const override {
        encoded = text;
        QImage image(37, 37, QImage::Format_RGB32);
        image.fill(Qt::white);
        return image;
    }

    void change_to(const QList<ui::phones::NetworkAddress>& changed) {
        offered = changed;
        looks = 0;
        REQUIRE(QTest::qWaitFor([this] { return looks > 0; }, 20'000));
    }

    ui::phones::Listener& listener;
    QList<ui::phones::NetworkAddress> offered{{"192.0.2.5", "wlan0", true}};
    QString listening_at;
    mutable QString encoded;
    mutable int looks = 0;
};

} // namespace

TEST_CASE("Phones: the code stays in the corner, can be scanned there, and opens the lobby") {
    Guest app;

    const QUrl url = serve(app);
    const QString corner = "Code " + url.fragment();
    CHECK(app.sees(corner.toStdString()));
    for (const char* game : {"one", "xob", "soqquadro", "quadropus"}) {
        app.start(game, 3);
        CHECK(app.sees(corner.toStdString()));
    }
    for (const QSize size : {QSize(1024, 640), QSize(1280, 720), QSize(1366, 768), QSize(1440, 900),
                             QSize(820, 900), QSize(1920, 1080)}) {
        CAPTURE(size.width());
        app.window().resize(size);
        app.window().notify(QString("A notice that goes on and on. ").repeated(5));
        REQUIRE(app.sees("A notice"));
        REQUIRE(app.window().grab().save(app.path("screen.bmp")));
        CHECK(output_of("zbarimg", {"--quiet", "--raw", "--nodbus", app.path("screen.bmp")}) ==
              url.toString().toStdString() + '\n');
    }

    app.click(corner);
    app.click("Turn phones off");
    CHECK_FALSE(app.sees(corner.toStdString()));
}

TEST_CASE("Phones: the laptop stays awake on any screen while one is connected") {
    Guest app;
    const QUrl url = serve(app);
    CHECK_FALSE(app.window().is_kept_awake());
    Phone first(url);
    Phone second(url);
    CHECK(app.window().is_kept_awake());
    first.socket.close();
    app.start("quadropus", 3);
    second.settle();
    CHECK(app.window().is_kept_awake());
    second.socket.close();
    CHECK(QTest::qWaitFor([&] { return !app.window().is_kept_awake(); }));

    const Phone third(url);
    CHECK(app.window().is_kept_awake());
    app.press(Qt::Key_F4);
    app.click("Turn phones off");
    CHECK_FALSE(app.window().is_kept_awake());
}

TEST_CASE("Phones: the advice on a firewall and its button stay until a phone gets in") {
    Guest app;
    const QUrl url = serve(app);
    app.press(Qt::Key_F4);
    CHECK_FALSE(app.sees("firewall"));
    app.click("Done");

    int opened = 0;
    app.window().phones().use_firewall([&] { ++opened; });
    app.press(Qt::Key_F4);
    CHECK(app.sees("It asks only once"));
    app.window().current().sheet()->findChild<QTimer*>()->start(0);
    REQUIRE(app.waits_for("Nobody getting in?"));
    CHECK(app.sees("It asks only once"));
    app.click("Open the firewall’s settings");
    CHECK(opened == 1);

    Phone phone(url);
    CHECK_FALSE(app.sees("firewall"));
    phone.send({{"type", "name"}, {"name", "Ada"}});
    REQUIRE(app.waits_for("Ada"));
    phone.socket.close();
    REQUIRE(app.waits_for("(away)"));
    app.click("Done");
    app.press(Qt::Key_F4);
    CHECK_FALSE(app.sees("firewall"));
}

TEST_CASE("Phones: a game that had them offers to turn them on, until the host turns them off") {
    Guest app;
    app.start("soqquadro", 7);
    app.press(Qt::Key_Space);
    const QUrl url = serve(app);
    Phone phone(url);
    phone.tap("sit pawn-1");
    phone.tap("draw 1");

    app.launch();
    app.start("quadropus", 3);
    CHECK_FALSE(app.sees("had phones"));
    app.launch();
    app.click("Soqquadro: Continue");
    CHECK(app.sees("This game had phones"));
    app.press(Qt::Key_F4);
    CHECK(Phone(url, phone.last("welcome")["token"]).view()["title"] == "Guest 1 · Red");

    app.click("Turn phones off");
    app.host().open(app.save("soqquadro"));
    CHECK_FALSE(app.sees("had phones"));
}

TEST_CASE("Phones: the server and the code follow the laptop to another network, and back") {
    Guest app;
    StandInNetwork* network = nullptr;
    app.window().phones().use_transport([&](ui::phones::Listener& room) {
        auto made = std::make_unique<StandInNetwork>(room);
        network = made.get();
        return made;
    });
    app.press(Qt::Key_F4);
    const auto room = [&] { return Json::parse(app.file("phones.json")); };
    network->listener.received(
        1, "192.0.2.6", QByteArray::fromStdString(Json{{"type", "hello"}, {"code", room()["code"]}}.dump()));
    const Json phones_at_home = room()["guests"];
    REQUIRE(phones_at_home.size() == 1);

    network->change_to({{"198.51.100.1", "docker0"}});
    CHECK(network->listening_at == "192.0.2.5");

    network->change_to({{"198.51.100.1", "docker0"}, {"203.0.113.2", "wlan0", true}});
    CHECK(network->listening_at == "203.0.113.2");
    CHECK(network->encoded.startsWith("http://203.0.113.2:7275/#"));
    CHECK(app.sees("http://203.0.113.2:7275"));
    CHECK(app.sees("The network has changed"));

    app.click("Done");
    CHECK(app.sees("at 203.0.113.2:7275"));

    network->change_to({{"192.0.2.5", "wlan0", true}});
    CHECK(app.sees("at 192.0.2.5:7275"));
    CHECK(room()["guests"] == phones_at_home);
}
