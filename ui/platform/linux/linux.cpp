#include "ui/platform/linux/systems.hpp"

#include <QBackingStore>
#include <QGuiApplication>
#include <QKeyEvent>
#include <fontconfig/fontconfig.h>
#include <malloc.h>
#include <qpa/qplatformbackingstore.h>
#include <sys/mman.h>
#include <xkbcommon/xkbcommon.h>

#include <csignal>

namespace parlour::ui::platform {
namespace {

/// X11 and Wayland number their keys from here.
constexpr int first_keycode = 8;
/// The last key of the four main rows.
constexpr int last_scan_code = 53;

} // namespace

bool has_display() {
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

void prepare() {
    // A file-size quota is to fail the save, as a full disk does, and not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
    // Nor may a sound server that dies in the middle of a write.
    std::signal(SIGPIPE, SIG_IGN);
    // Nothing here uses OpenGL, and loading a driver costs time and memory.
    if (qEnvironmentVariableIsEmpty("QT_XCB_GL_INTEGRATION")) {
        qputenv("QT_XCB_GL_INTEGRATION", "none");
    }
}

void find_fonts() {
    FcInit();
}

void find_services() {
    dbus::connect();
}

std::future<void> claim_frame_memory(QBackingStore& store, QSize size) {
    if (QGuiApplication::platformName() != "xcb") {
        return {};
    }
    store.resize(size);
    const QImage frame = store.handle()->toImage();
    // This changes no pixel, so painting need not wait for it.
    return std::async(std::launch::async, [start = frame.constBits(), bytes = frame.sizeInBytes()] {
        madvise(const_cast<uchar*>(start), static_cast<std::size_t>(bytes), MADV_POPULATE_WRITE);
    });
}

void release_spare_memory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

std::function<void()> firewall_settings() {
    return {};
}

// A Wayland compositor gives the focus only to whoever has the launcher's token.
QString pass_on_focus() {
    return qEnvironmentVariable("XDG_ACTIVATION_TOKEN");
}

void accept_focus(const QString& token) {
    if (!token.isEmpty()) {
        qputenv("XDG_ACTIVATION_TOKEN", token.toUtf8());
    }
}

int scan_code(const QKeyEvent& event) {
    return std::max(0, static_cast<int>(event.nativeScanCode()) - first_keycode);
}

Layout layout_of(xkb_keymap* keymap, unsigned group) {
    Layout layout;
    for (int code = 1; keymap != nullptr && code <= last_scan_code; ++code) {
        const xkb_keysym_t* symbols = nullptr;
        if (xkb_keymap_key_get_syms_by_level(keymap, static_cast<xkb_keycode_t>(code + first_keycode), group,
                                             0, &symbols) == 1) {
            layout.insert(code, xkb_keysym_to_utf32(*symbols));
        }
    }
    return layout;
}

Layout keyboard_layout() {
    const Layout layout = x11::keyboard_layout();
    return layout.isEmpty() ? wayland::keyboard_layout() : layout;
}

QString module_path(const QString& name) {
    return QCoreApplication::applicationDirPath() + "/../lib/parlour/" + name;
}

WakeLock keep_awake(QWindow& window, const QString& reason) {
    // Each desktop heeds some of these, and none heeds all.
    WakeLock lock;
    lock.push_back(x11::keep_awake());
    lock.push_back(wayland::keep_awake(window));
    lock.push_back(dbus::keep_awake(reason));
    return lock;
}

} // namespace parlour::ui::platform
