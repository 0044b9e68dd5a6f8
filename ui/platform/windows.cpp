#include "ui/platform/platform.hpp"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QKeyEvent>
#include <QThread>

#include <windows.h>

#include <objbase.h>
#include <shellapi.h>

#include <array>

namespace parlour::ui::platform {
namespace {

/// The last key of the four main rows.
constexpr int last_scan_code = 53;
constexpr int last_real_code = 0x58;

/// Says whether there was anywhere to write.
bool write_line(DWORD stream, const QString& line) {
    if (GetFileType(GetStdHandle(stream)) == FILE_TYPE_UNKNOWN) {
        AttachConsole(ATTACH_PARENT_PROCESS);
    }
    const QString text = line + '\n';
    const QByteArray bytes = text.toUtf8();
    HANDLE out = GetStdHandle(stream);
    DWORD written = 0;
    return WriteConsoleW(out, text.utf16(), static_cast<DWORD>(text.size()), &written, nullptr) != 0 ||
           WriteFile(out, bytes.constData(), static_cast<DWORD>(bytes.size()), &written, nullptr) != 0;
}

class DisplayRequired : public Inhibitor {
public:
    DisplayRequired() { SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED); }
    ~DisplayRequired() override { SetThreadExecutionState(ES_CONTINUOUS); }
};

} // namespace

QStringList arguments(std::span<char*> /*given*/) {
    // Those that main() gets have lost every letter outside the system's code page.
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    QStringList read;
    for (const wchar_t* argument : std::span(wide, static_cast<std::size_t>(count))) {
        read << QString::fromWCharArray(argument);
    }
    LocalFree(wide);
    return read;
}

void print(const QString& line) {
    write_line(STD_OUTPUT_HANDLE, line);
}

void complain(const QString& line) {
    if (!write_line(STD_ERROR_HANDLE, line)) {
        MessageBoxW(nullptr, line.toStdWString().c_str(), L"Parlour", MB_ICONERROR);
    }
}

bool has_display() {
    return true;
}

void prepare() {}

void find_fonts() {}

void find_services() {}

std::future<void> claim_frame_memory(QBackingStore& /*store*/, QSize /*size*/) {
    return {};
}

void release_spare_memory() {}

void prepare_for_sound() {
    // WASAPI is made of COM objects.
    [[maybe_unused]] thread_local const HRESULT joined = CoInitializeEx(nullptr, COINIT_MULTITHREADED);
}

std::function<void()> firewall_settings() {
    // "Allow an app through Windows Firewall". After Cancel, Windows blocks Parlour and never asks again.
    return [] {
        ShellExecuteW(nullptr, L"open", L"control.exe",
                      L"/name Microsoft.WindowsFirewall /page pageConfigureApps", nullptr, SW_SHOWNORMAL);
    };
}

QString pass_on_focus() {
    AllowSetForegroundWindow(ASFW_ANY);
    return {};
}

void accept_focus(const QString& /*token*/) {}

int scan_code(const QKeyEvent& event) {
    const auto code = static_cast<int>(event.nativeScanCode());
    const auto key = static_cast<int>(event.nativeVirtualKey());
    // Wine has no true code for the accented keys of AZERTY's top row, but it does know their digits.
    if (code > last_real_code && key >= '0' && key <= '9') {
        return key == '0' ? 11 : key - '1' + 2;
    }
    // The arrows share the number pad's codes, and differ only by a flag above them.
    return code <= last_real_code ? code : 0;
}

Layout keyboard_layout() {
    // Or asking about an accent's key would put that accent on the next letter typed.
    constexpr UINT leave_state_alone = 4;
    HKL in_use = GetKeyboardLayout(0);
    const std::array<BYTE, 256> nothing_held{};
    Layout layout;
    for (UINT code = 1; code <= last_scan_code; ++code) {
        std::array<wchar_t, 4> given{};
        if (ToUnicodeEx(MapVirtualKeyExW(code, MAPVK_VSC_TO_VK, in_use), code, nothing_held.data(),
                        given.data(), given.size(), leave_state_alone, in_use) != 0) {
            layout.insert(static_cast<int>(code), given[0]);
        }
    }
    return layout;
}

char list_separator(const QLocale& /*locale*/) {
    std::array<wchar_t, 4> setting{};
    GetLocaleInfoEx(LOCALE_NAME_USER_DEFAULT, LOCALE_SLIST, setting.data(), setting.size());
    // One that Parlour could not read back is of no use.
    return std::wstring_view(L";|\t").find(setting[0]) != std::wstring_view::npos
               ? static_cast<char>(setting[0])
               : ',';
}

QString module_path(const QString& name) {
    return QCoreApplication::applicationDirPath() + '/' + name;
}

bool patiently(const std::function<bool()>& attempt) {
    // A file that is held for good must not stall every move.
    thread_local QDeadlineTimer impatient;
    const QDeadlineTimer patience(impatient.hasExpired() ? 1000 : 0);
    while (!attempt()) {
        if (patience.hasExpired()) {
            impatient.setRemainingTime(std::chrono::seconds(10));
            return false;
        }
        QThread::msleep(20);
    }
    return true;
}

/// NTFS journals its names, and Windows has no call for this.
void sync_folder(const QString& /*path*/) {}

WakeLock keep_awake(QWindow& /*window*/, const QString& /*reason*/) {
    WakeLock lock;
    lock.push_back(std::make_unique<DisplayRequired>());
    return lock;
}

} // namespace parlour::ui::platform
