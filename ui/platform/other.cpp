// A system that has no file of its own: keys go by their characters, and the screen may dim.

#include "ui/platform/platform.hpp"

namespace parlour::ui::platform {

bool has_display() {
    return true;
}

void prepare() {}

int scan_code(const QKeyEvent& /*event*/) {
    return 0;
}

Layout keyboard_layout() {
    return {};
}

void sync_folder(const QString& /*path*/) {}

WakeLock keep_awake(QWindow& /*window*/, const QString& /*reason*/) {
    return {};
}

} // namespace parlour::ui::platform
