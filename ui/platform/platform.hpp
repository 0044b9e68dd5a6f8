#pragma once

#include <QHash>
#include <QSize>
#include <QStringList>

#include <QLocale>
#include <functional>
#include <future>
#include <memory>
#include <span>
#include <vector>

class QBackingStore;
class QKeyEvent;
class QWindow;

/// All that differs between systems. Nothing here takes an extension, a protocol or a service for granted.
namespace parlour::ui::platform {

/// The program's arguments, in whatever script they were written.
QStringList arguments(std::span<char*> given);

/// Prints a line on standard output, or on standard error. Windows starts a program without either, so there
/// it goes to the console that started Parlour, and a complaint that nobody would see is shown in a box.
void print(const QString& line);
void complain(const QString& line);

/// Whether the environment names a display. Qt aborts without one, so this is asked first.
bool has_display();

/// To be called before the application object is made.
void prepare();

/// Does the slow part of finding the system's fonts, if that can be done on another thread before Qt asks.
void find_fonts();

/// Connects to the desktop's services, if that can be done on another thread before Qt needs them.
void find_services();

/// Has the system find the memory for a window's first frame, on another thread, where that saves time.
[[nodiscard]] std::future<void> claim_frame_memory(QBackingStore& store, QSize size);

/// Gives the system back the memory that starting needed.
void release_spare_memory();

/// To be called on a thread before it opens the sound device.
void prepare_for_sound();

/// Opens the page of the system's settings on which a program is let through the firewall. It is empty where
/// no firewall is likely to be in the way of phones.
std::function<void()> firewall_settings();

/// For a process that leaves its work to another: lets that one come to the front. Gives what it is to be
/// told.
QString pass_on_focus();
/// To be called with that, before the window asks to be active.
void accept_focus(const QString& token);

/// The PC scan code of the key that was pressed, whatever is printed on it, or 0 if that is not known.
int scan_code(const QKeyEvent& event);

/// By scan code, the character that each key gives when it is pressed alone.
using Layout = QHash<int, char32_t>;
/// The layout in use now. It is empty if the system does not tell.
Layout keyboard_layout();

/// What this system's spreadsheets expect between the cells of a CSV file.
char list_separator(const QLocale& locale = QLocale::system());

/// Where a module that loads on first use lies, for QLibrary.
QString module_path(const QString& name);

/// Does something to a file, and says whether it worked. Where a virus scanner or an indexer can hold a file
/// for a moment, it tries again for up to a second.
bool patiently(const std::function<bool()>& attempt);

/// Makes the names in a folder outlast a power cut, as flushing a file does for its contents.
void sync_folder(const QString& path);

/// One way of asking for the screen to stay on. Destroying it withdraws the request.
class Inhibitor {
public:
    Inhibitor() = default;
    Q_DISABLE_COPY_MOVE(Inhibitor)
    virtual ~Inhibitor() = default;
};
using WakeLock = std::vector<std::unique_ptr<Inhibitor>>;

/// Keeps the screen from dimming and locking, in every way that this system has. The window must be shown.
WakeLock keep_awake(QWindow& window, const QString& reason);

} // namespace parlour::ui::platform
