#pragma once

#include <QString>

class QKeyEvent;

/// All that differs between systems.
namespace parlour::ui::platform {

/// Whether there is anywhere to show a window. Qt aborts if there is not, so this is asked first.
bool has_display();

/// To be called before the application object is made.
void prepare();

/// The PC scan code of the key that was pressed, whatever is printed on it, or 0 if that is not known.
int scan_code(const QKeyEvent& event);

/// What the keyboard's layout puts on a key, or nothing if the system does not tell.
QString legend(int scan_code);

/// Where a module that loads on first use lies, for QLibrary.
QString module_path(const QString& name);

/// Keeps the screen from dimming and locking while it exists.
class WakeLock {
public:
    WakeLock() { hold(true); }
    Q_DISABLE_COPY_MOVE(WakeLock)
    ~WakeLock() { hold(false); }

private:
    static void hold(bool held);
};

} // namespace parlour::ui::platform
