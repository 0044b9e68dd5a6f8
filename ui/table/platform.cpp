#include "ui/table/platform.hpp"

#include <QtGlobal>

#include <csignal>

namespace parlour::ui::platform {

#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)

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

#else

bool has_display() {
    return true;
}

void prepare() {}

#endif

} // namespace parlour::ui::platform
