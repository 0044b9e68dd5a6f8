// Untested: this has not been compiled or run on a Mac.

#include "ui/platform/platform.hpp"

#include <QCoreApplication>
#include <QDesktopServices>
#include <QKeyEvent>
#include <QUrl>

#include <Carbon/Carbon.h>
#include <IOKit/pwr_mgt/IOPMLib.h>

#include <algorithm>
#include <array>
#include <csignal>

namespace parlour::ui::platform {
namespace {

/// Keys whose PC scan codes follow one another.
struct KeyRow {
    int first_code;
    std::vector<UInt16> keys;
};

/// A Mac's virtual keys go by place, and are named after a US keyboard.
const std::vector<KeyRow>& key_rows() {
    static const std::vector<KeyRow> rows{
        {2,
         {kVK_ANSI_1, kVK_ANSI_2, kVK_ANSI_3, kVK_ANSI_4, kVK_ANSI_5, kVK_ANSI_6, kVK_ANSI_7, kVK_ANSI_8,
          kVK_ANSI_9, kVK_ANSI_0, kVK_ANSI_Minus, kVK_ANSI_Equal}},
        {16,
         {kVK_ANSI_Q, kVK_ANSI_W, kVK_ANSI_E, kVK_ANSI_R, kVK_ANSI_T, kVK_ANSI_Y, kVK_ANSI_U, kVK_ANSI_I,
          kVK_ANSI_O, kVK_ANSI_P, kVK_ANSI_LeftBracket, kVK_ANSI_RightBracket}},
        {30,
         {kVK_ANSI_A, kVK_ANSI_S, kVK_ANSI_D, kVK_ANSI_F, kVK_ANSI_G, kVK_ANSI_H, kVK_ANSI_J, kVK_ANSI_K,
          kVK_ANSI_L, kVK_ANSI_Semicolon, kVK_ANSI_Quote, kVK_ANSI_Grave}},
        {44,
         {kVK_ANSI_Z, kVK_ANSI_X, kVK_ANSI_C, kVK_ANSI_V, kVK_ANSI_B, kVK_ANSI_N, kVK_ANSI_M, kVK_ANSI_Comma,
          kVK_ANSI_Period, kVK_ANSI_Slash}},
        {71,
         {kVK_ANSI_Keypad7, kVK_ANSI_Keypad8, kVK_ANSI_Keypad9, kVK_ANSI_KeypadMinus, kVK_ANSI_Keypad4,
          kVK_ANSI_Keypad5, kVK_ANSI_Keypad6, kVK_ANSI_KeypadPlus, kVK_ANSI_Keypad1, kVK_ANSI_Keypad2,
          kVK_ANSI_Keypad3, kVK_ANSI_Keypad0}}};
    return rows;
}

class PowerAssertion : public Inhibitor {
public:
    explicit PowerAssertion(const QString& reason) {
        CFStringRef name = reason.toCFString();
        IOPMAssertionCreateWithName(kIOPMAssertionTypePreventUserIdleDisplaySleep, kIOPMAssertionLevelOn,
                                    name, &id_);
        CFRelease(name);
    }
    ~PowerAssertion() override { IOPMAssertionRelease(id_); }

private:
    IOPMAssertionID id_ = kIOPMNullAssertionID;
};

} // namespace

bool has_display() {
    return true;
}

void prepare() {
    // A file-size quota is to fail the save, as a full disk does, and not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
}

void find_fonts() {}

void find_services() {}

std::future<void> claim_frame_memory(QBackingStore& /*store*/, QSize /*size*/) {
    return {};
}

void release_spare_memory() {}

std::function<void()> firewall_settings() {
    return [] {
        QDesktopServices::openUrl(QUrl("x-apple.systempreferences:com.apple.preference.security?Firewall"));
    };
}

QString pass_on_focus() {
    return {};
}

void accept_focus(const QString& /*token*/) {}

int scan_code(const QKeyEvent& event) {
    // Qt gives no scan code here.
    for (const KeyRow& row : key_rows()) {
        if (const auto found = std::ranges::find(row.keys, event.nativeVirtualKey());
            found != row.keys.end()) {
            return row.first_code + static_cast<int>(found - row.keys.begin());
        }
    }
    return 0;
}

Layout keyboard_layout() {
    Layout layout;
    TISInputSourceRef source = TISCopyCurrentKeyboardLayoutInputSource();
    if (source == nullptr) {
        return layout;
    }
    if (const auto data =
            static_cast<CFDataRef>(TISGetInputSourceProperty(source, kTISPropertyUnicodeKeyLayoutData))) {
        const auto* keymap = reinterpret_cast<const UCKeyboardLayout*>(CFDataGetBytePtr(data));
        for (const KeyRow& row : key_rows()) {
            for (int code = row.first_code; const UInt16 key : row.keys) {
                UInt32 dead_keys = 0;
                UniCharCount length = 0;
                std::array<UniChar, 4> given{};
                UCKeyTranslate(keymap, key, kUCKeyActionDisplay, 0, LMGetKbdType(),
                               kUCKeyTranslateNoDeadKeysMask, &dead_keys, given.size(), &length,
                               given.data());
                layout.insert(code++, given[0]);
            }
        }
    }
    CFRelease(source);
    return layout;
}

QString module_path(const QString& name) {
    return QCoreApplication::applicationDirPath() + "/../PlugIns/" + name;
}

WakeLock keep_awake(QWindow& /*window*/, const QString& reason) {
    WakeLock lock;
    lock.push_back(std::make_unique<PowerAssertion>(reason));
    return lock;
}

} // namespace parlour::ui::platform
