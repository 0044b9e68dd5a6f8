#include "ui/table/platform.hpp"

#include <QGuiApplication>
#include <QKeyEvent>

#ifdef PARLOUR_FREEDESKTOP
#include <QDBusConnection>
#include <QDBusMessage>

#include <xcb/screensaver.h>

#include <csignal>
#endif

namespace parlour::ui::platform {

#ifdef PARLOUR_FREEDESKTOP

namespace {

/// X11 and Wayland number their keys from here.
constexpr int first_keycode = 8;

xcb_connection_t* x_server() {
    const auto* native = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    return native == nullptr ? nullptr : native->connection();
}

} // namespace

bool has_display() {
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

void prepare() {
    // A file-size quota is to fail the save, as a full disk does, and not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
    // Nothing here uses OpenGL, and loading a driver costs time and memory.
    if (qEnvironmentVariableIsEmpty("QT_XCB_GL_INTEGRATION")) {
        qputenv("QT_XCB_GL_INTEGRATION", "none");
    }
}

int scan_code(const QKeyEvent& event) {
    return std::max(0, static_cast<int>(event.nativeScanCode()) - first_keycode);
}

QString legend(int scan_code) {
    xcb_connection_t* server = x_server();
    if (server == nullptr) {
        return {};
    }
    const auto request =
        xcb_get_keyboard_mapping(server, static_cast<xcb_keycode_t>(scan_code + first_keycode), 1);
    const QScopedPointer<xcb_get_keyboard_mapping_reply_t, QScopedPointerPodDeleter> reply(
        xcb_get_keyboard_mapping_reply(server, request, nullptr));
    // Latin-1 keysyms are their own code points.
    const xcb_keysym_t symbol =
        reply && reply->keysyms_per_keycode > 0 ? *xcb_get_keyboard_mapping_keysyms(reply.get()) : 0;
    return symbol > ' ' && symbol < 0x100 ? QString(QChar(symbol).toUpper()) : QString();
}

void WakeLock::hold(bool held) {
    // One screen's lock may begin before the last one's has ended.
    static int holders = 0;
    holders += held ? 1 : -1;
    if (holders != (held ? 1 : 0)) {
        return;
    }
    if (xcb_connection_t* server = x_server()) {
        xcb_screensaver_suspend(server, held ? 1 : 0);
        xcb_flush(server);
    }
    // Desktops drop an inhibition when its connection closes, so no reply has to be waited for.
    const QString link = "parlour-awake";
    if (!held) {
        QDBusConnection::disconnectFromBus(link);
    } else if (!qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS")) {
        auto call =
            QDBusMessage::createMethodCall("org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver",
                                           "org.freedesktop.ScreenSaver", "Inhibit");
        QDBusConnection::connectToBus(QDBusConnection::SessionBus, link)
            .send(call << QString("Parlour") << QObject::tr("A game is in progress"));
    }
}

#else

bool has_display() {
    return true;
}

void prepare() {}

int scan_code(const QKeyEvent&) {
    return 0;
}

QString legend(int) {
    return {};
}

void WakeLock::hold(bool) {}

#endif

QString module_path(const QString& name) {
    return QCoreApplication::applicationDirPath() + "/../lib/parlour/" + name;
}

} // namespace parlour::ui::platform
