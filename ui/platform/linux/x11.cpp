#include "ui/platform/linux/systems.hpp"

#include <QGuiApplication>

#include <xcb/screensaver.h>
#include <xkbcommon/xkbcommon-x11.h>

#include <cstdlib>

namespace parlour::ui::platform::x11 {
namespace {

xcb_connection_t* x_server() {
    const auto* native = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    return native == nullptr ? nullptr : native->connection();
}

/// A request to an extension that the server lacks closes the connection, so this comes before any.
bool has_extension(xcb_connection_t* server, std::string_view name) {
    if (server == nullptr) {
        return false;
    }
    const auto request = xcb_query_extension(server, static_cast<std::uint16_t>(name.size()), name.data());
    const Owned<xcb_query_extension_reply_t, std::free> reply(
        xcb_query_extension_reply(server, request, nullptr));
    return reply && reply->present != 0;
}

class SuspendedScreenSaver : public Inhibitor {
public:
    SuspendedScreenSaver() { suspend(true); }
    ~SuspendedScreenSaver() override { suspend(false); }

private:
    static void suspend(bool suspended) {
        xcb_screensaver_suspend(x_server(), suspended ? 1 : 0);
        xcb_flush(x_server());
    }
};

} // namespace

Layout keyboard_layout() {
    xcb_connection_t* server = x_server();
    const std::int32_t keyboard =
        has_extension(server, "XKEYBOARD") ? xkb_x11_get_core_keyboard_device_id(server) : -1;
    if (keyboard < 0) {
        return {};
    }
    const Owned<xkb_context, xkb_context_unref> context(xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES));
    const Owned<xkb_keymap, xkb_keymap_unref> keymap(
        context ? xkb_x11_keymap_new_from_device(context.get(), server, keyboard, XKB_KEYMAP_COMPILE_NO_FLAGS)
                : nullptr);
    const Owned<xkb_state, xkb_state_unref> state(
        keymap ? xkb_x11_state_new_from_device(keymap.get(), server, keyboard) : nullptr);
    return state
               ? layout_of(keymap.get(), xkb_state_serialize_layout(state.get(), XKB_STATE_LAYOUT_EFFECTIVE))
               : Layout();
}

std::unique_ptr<Inhibitor> keep_awake() {
    return has_extension(x_server(), "MIT-SCREEN-SAVER") ? std::make_unique<SuspendedScreenSaver>() : nullptr;
}

} // namespace parlour::ui::platform::x11
