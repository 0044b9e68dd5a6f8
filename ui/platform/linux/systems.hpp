#pragma once

#include "ui/platform/platform.hpp"

struct xkb_keymap;

/// What a Linux desktop is made of. Each function gives nothing where its system is absent.
namespace parlour::ui::platform {

/// Owns something of a C library's, and frees it with that library's function.
template <auto release>
struct Releaser {
    template <class Thing>
    void operator()(Thing* thing) const {
        release(thing);
    }
};
template <class Thing, auto release>
using Owned = std::unique_ptr<Thing, Releaser<release>>;

/// X11 and Wayland both describe keyboards with XKB. `group` picks one of the keymap's layouts.
Layout layout_of(xkb_keymap* keymap, unsigned group);

namespace x11 {
Layout keyboard_layout();
std::unique_ptr<Inhibitor> keep_awake();
} // namespace x11

namespace wayland {
Layout keyboard_layout();
std::unique_ptr<Inhibitor> keep_awake(QWindow& window);
} // namespace wayland

namespace dbus {
void connect();
std::unique_ptr<Inhibitor> keep_awake(const QString& reason);
} // namespace dbus

} // namespace parlour::ui::platform
