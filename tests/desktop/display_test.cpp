#include "tests/desktop/app.hpp"

#include <QDBusConnection>
#include <QDBusConnectionInterface>
#include <QDBusMessage>
#include <QDBusVirtualObject>
#include <QRect>
#include <QRegularExpression>

#include <unistd.h>
#include <xcb/screensaver.h>

#include <csignal>

using namespace parlour;
using namespace parlour::test;

namespace {

/// Weston shows its screen in the X server, because only there does it have a keyboard to press.
std::unique_ptr<rig::Program> start_weston(rig::Desktop& desktop, bool through_xwayland) {
    auto weston = desktop.start({"weston", "--backend=x11-backend.so", "--use-pixman", "--no-config",
                                 "--xwayland", "--socket=wayland-9", "--width=1366", "--height=768"});
    QRegularExpressionMatch display;
    REQUIRE(rig::eventually([&] {
        display = QRegularExpression("listening on display (:\\d+)")
                      .match(rig::contents_of(desktop.path("weston.log")));
        return display.hasMatch();
    }));
    desktop.environment.insert("DISPLAY", display.captured(1));
    desktop.environment.insert("WAYLAND_DISPLAY", "wayland-9");
    desktop.environment.insert("QT_QPA_PLATFORM", through_xwayland ? "xcb" : "wayland");
    return weston;
}

/// Sway, which unlike Weston has idle inhibitors and fractional scales, and can be asked about a window.
class Sway {
public:
    explicit Sway(rig::Desktop& desktop) : desktop_(desktop) {
        rig::put_file(desktop.path("sway.conf"),
                      "xwayland disable\noutput * scale 1.5\ninput * xkb_layout fr\n");
        QStringList command{"sway", "--unsupported-gpu", "--config", desktop.path("sway.conf")};
        if (geteuid() == 0) { // It refuses to run as root.
            desktop.run({"chown", "-R", "nobody", desktop.path("")});
            command = QStringList{"setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups"} + command;
        }
        desktop.environment.insert("WLR_BACKENDS", "x11");
        desktop.environment.insert("WLR_RENDERER", "pixman");
        desktop.environment.insert("SWAYSOCK", desktop.path("run/sway"));
        sway_ = desktop.start(command, "sway");
        REQUIRE(
            rig::eventually([&] { return desktop.run({"swaymsg", "-t", "get_outputs"}).contains("scale"); }));
        desktop.environment.insert("WAYLAND_DISPLAY", "wayland-1");
        desktop.environment.insert("QT_QPA_PLATFORM", "wayland");
    }

    bool says(const std::string& property, const Json& value) const {
        return rig::eventually([&] {
            return window_in(Json::parse(
                       desktop_.run({"swaymsg", "-t", "get_tree"}).toStdString()))[property] == value;
        });
    }

private:
    static Json window_in(const Json& node) {
        for (const Json& child : node["nodes"]) {
            if (Json found = child.contains("pid") ? child : window_in(child); !found.is_null()) {
                return found;
            }
        }
        return {};
    }

    rig::Desktop& desktop_;
    std::unique_ptr<rig::Program> sway_;
};

QString window_id(const rig::Desktop& desktop) {
    return desktop.run({"xdotool", "getactivewindow"});
}

QList<int> numbers_in(const QString& text) {
    QList<int> numbers;
    for (const auto& match : QRegularExpression("-?\\d+").globalMatch(text)) {
        numbers << match.captured().toInt();
    }
    return numbers;
}

QRect window_box(const rig::Desktop& desktop) {
    const QString info = desktop.run({"xwininfo", "-id", window_id(desktop)});
    const auto field = [&](const QString& name) { return numbers_in(info.section(name, 1)).value(0); };
    return {field("Absolute upper-left X:"), field("Absolute upper-left Y:"), field("Width:"),
            field("Height:")};
}

bool is_full_screen(const rig::Desktop& desktop) {
    return desktop.run({"xprop", "-id", window_id(desktop), "_NET_WM_STATE"}).contains("FULLSCREEN");
}

/// Clicks in the bar along the top: that far from the left or, if negative, from the right, at the usual
/// size.
void click_bar(const rig::Desktop& desktop, qreal across) {
    const QRectF box = window_box(desktop);
    const qreal scale = std::min(std::sqrt(box.width() * box.height() / (1280 * 800)), box.height() / 780);
    const QPointF at = (across < 0 ? box.topRight() : box.topLeft()) + (QPointF(across, 36) * scale);
    desktop.click(qRound(at.x()), qRound(at.y()));
}

bool is_screen_blank(const rig::Desktop& desktop) {
    const std::unique_ptr<xcb_connection_t, void (*)(xcb_connection_t*)> server(
        xcb_connect(qPrintable(desktop.environment.value("DISPLAY")), nullptr), xcb_disconnect);
    const xcb_window_t root = xcb_setup_roots_iterator(xcb_get_setup(server.get())).data->root;
    const std::unique_ptr<xcb_screensaver_query_info_reply_t, void (*)(void*)> reply(
        xcb_screensaver_query_info_reply(server.get(), xcb_screensaver_query_info(server.get(), root),
                                         nullptr),
        std::free);
    return reply->state == XCB_SCREENSAVER_STATE_ON;
}

/// What GNOME and KDE offer: an inhibition lasts as long as its caller is on the bus.
class ScreenSaverService : public QDBusVirtualObject {
public:
    explicit ScreenSaverService(const QString& address)
        : bus_(QDBusConnection::connectToBus(address, "saver")) {
        REQUIRE(bus_.registerService("org.freedesktop.ScreenSaver"));
        REQUIRE(bus_.registerVirtualObject("/org/freedesktop/ScreenSaver", this));
    }

    bool inhibited() const { return !caller_.isEmpty() && bus_.interface()->isServiceRegistered(caller_); }

    QString introspect(const QString& /*path*/) const override { return {}; }
    bool handleMessage(const QDBusMessage& call, const QDBusConnection& bus) override {
        if (call.member() == "Inhibit" && call.signature() == "ss") {
            caller_ = call.service();
        }
        return bus.send(call.createReply(1U));
    }

private:
    QDBusConnection bus_;
    QString caller_;
};

} // namespace

TEST_CASE("Display: a round of each game under Weston, natively") {
    rig::Desktop desktop;
    const auto weston = start_weston(desktop, false);
    App(desktop).play_a_round_of_each_game();
}

TEST_CASE("Display: a round of each game under Weston, through Xwayland") {
    rig::Desktop desktop;
    const auto weston = start_weston(desktop, true);
    App(desktop).play_a_round_of_each_game();
}

TEST_CASE("Display: a round of each game with no optional X extension, and no session bus") {
    // Xvfb itself aborts without XFIXES, and without RECORD it has no XTEST to press keys with.
    QStringList options;
    for (const char* name : {"MIT-SCREEN-SAVER", "MIT-SHM", "RANDR", "RENDER", "XINERAMA", "GLX", "Composite",
                             "DAMAGE", "DOUBLE-BUFFER", "XVideo"}) {
        options << "-extension" << name;
    }
    rig::Desktop desktop("1400x900", options);
    desktop.start_window_manager();
    desktop.environment.remove("DBUS_SESSION_BUS_ADDRESS");
    App(desktop).play_a_round_of_each_game();
}

TEST_CASE("Display: on Wayland at 150 % with AZERTY, keys, the icon's name, full screen and the wake lock") {
    rig::Desktop desktop;
    const Sway sway(desktop);
    const App app(desktop, {search_file(desktop)});
    CHECK(QFile::exists(PARLOUR_SOURCE "/data/packaging/org.parlour.Parlour.desktop"));
    CHECK(sway.says("app_id", "org.parlour.Parlour"));
    CHECK(sway.says("inhibit_idle", true));
    desktop.type("1Q");
    CHECK(app.reaches("soqquadro", 2));
    desktop.press("F11");
    CHECK(sway.says("fullscreen_mode", 1));
    CHECK(sway.says("inhibit_idle", true));
    desktop.type(" ");
    CHECK(sway.says("inhibit_idle", false));

    desktop.press("Escape");
    desktop.type("1T ");
    CHECK(app.reaches("one", 1));
    CHECK(app.summary("one")["tokens"] == 3);
    // M opens Options, where N starts a new round. AZERTY has its M where a US keyboard has the semicolon.
    desktop.type(";N");
    CHECK(app.reaches("one", 0));
}

TEST_CASE("Display: a search keeps X11 and the desktop awake, and a pause lets them sleep") {
    rig::Desktop desktop;
    desktop.start_window_manager();
    const App app(desktop);
    const ScreenSaverService service(desktop.environment.value("DBUS_SESSION_BUS_ADDRESS"));
    desktop.run({"xset", "s", "1"});
    desktop.type("4 ");
    CHECK(rig::eventually([&] { return service.inhibited(); }));
    CHECK_FALSE(rig::eventually([&] { return is_screen_blank(desktop); }, 3'000));
    desktop.type(" ");
    CHECK(rig::eventually([&] { return !service.inhibited(); }));
    CHECK(rig::eventually([&] { return is_screen_blank(desktop); }));
}

TEST_CASE("Display: starting Parlour again brings back the window that is open, with the game asked for") {
    rig::Desktop desktop;
    desktop.start_window_manager();
    const App app(desktop);
    const QString window = window_id(desktop);
    desktop.run({"xdotool", "windowminimize", "--sync", window});
    const auto again = desktop.start({PARLOUR_APP_PATH, "--data-dir", desktop.path("data"), "--game", "xob"});
    REQUIRE(again->waitForFinished());
    CHECK(again->exitCode() == 0);
    CHECK(rig::eventually([&] {
        desktop.type(" ");
        return app.actions("xob") > 0;
    }));
    CHECK(window_id(desktop) == window);
}

TEST_CASE("Display: the first window fits the screen, and the mouse alone fills it, mutes and quits") {
    const QSize size = GENERATE(QSize(1366, 768), QSize(1024, 600), QSize(1440, 900), QSize(1920, 1080));
    CAPTURE(size.width());
    rig::Desktop desktop(QString("%1x%2").arg(size.width()).arg(size.height()));
    desktop.start_window_manager();
    App app(desktop);
    CHECK(QRect({}, size).contains(window_box(desktop)));
    CHECK(desktop.run({"xprop", "-id", window_id(desktop), "_NET_WM_ICON"}).contains("64"));

    click_bar(desktop, -45);
    CHECK(rig::eventually([&] { return is_full_screen(desktop) && window_box(desktop).size() == size; }));
    rig::wait(500);
    click_bar(desktop, -97);
    CHECK(rig::eventually([&] { return app.settings()["muted"] == true; }));
    click_bar(desktop, 60);
    CHECK(app.program().waitForFinished());
}

TEST_CASE("Display: a window left on a second monitor comes back when that is unplugged") {
    Json settings;
    {
        rig::Desktop desktop("3286x1080");
        desktop.run({"xrandr", "--setmonitor", "laptop", "1366/361x768/203+0+0", "screen"});
        desktop.run({"xrandr", "--setmonitor", "tv", "1920/508x1080/286+1366+0", "none"});
        desktop.start_window_manager();
        App app(desktop);
        desktop.run({"wmctrl", "-r", ":ACTIVE:", "-b", "remove,maximized_vert,maximized_horz"});
        desktop.run({"wmctrl", "-r", ":ACTIVE:", "-e", "0,1500,40,1700,1000"});
        REQUIRE(rig::eventually([&] { return window_box(desktop).left() > 1366; }));
        desktop.press("F11");
        CHECK(rig::eventually([&] { return window_box(desktop) == QRect(1366, 0, 1920, 1080); }));
        desktop.press("F11");
        REQUIRE(rig::eventually([&] { return window_box(desktop).width() == 1700; }));
        rig::wait(500);
        desktop.press("ctrl+q");
        REQUIRE(app.program().waitForFinished());
        settings = app.settings();
    }
    rig::Desktop laptop("1366x768");
    laptop.start_window_manager();
    const App app(laptop, {}, settings);
    CHECK(QRect(0, 0, 1366, 768).contains(window_box(laptop)));
}

TEST_CASE("Display: a laptop that sleeps during a challenge wakes with its sand") {
    rig::Desktop desktop;
    desktop.start_window_manager();
    App app(desktop, {search_file(desktop)});
    desktop.type("3Q3Q ");
    REQUIRE(app.reaches("soqquadro", 5));
    app.program().send(SIGSTOP);
    rig::wait(5'000);
    app.program().send(SIGCONT);
    rig::wait(500);
    const Json sand = app.save("soqquadro")["table"]["sand_ms"];
    rig::wait(2'000);
    CHECK(app.save("soqquadro")["table"]["sand_ms"] == sand);
    CHECK(sand > 35'500);
}

TEST_CASE("Display: one that does not answer is named, with no crash") {
    rig::Desktop desktop;
    desktop.environment.insert("DISPLAY", desktop.path("no-such-socket"));
    const auto app = desktop.start({PARLOUR_APP_PATH});
    REQUIRE(app->waitForFinished());
    CHECK(app->exitCode() == 2);
    CHECK(rig::contents_of(desktop.path("parlour.log")).contains("the display could not be opened"));
}
