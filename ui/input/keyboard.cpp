#include "ui/input/keyboard.hpp"

#include "ui/platform/platform.hpp"

#include <QKeyEvent>

namespace parlour::ui::keyboard {
namespace {

/// Both are indexed by PC scan code, the second from `first_pad_code`.
constexpr QLatin1StringView places("  1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'`  ZXCVBNM,./");
constexpr QLatin1StringView pad_places("789 456 1230");
constexpr int first_pad_code = 71;

std::optional<platform::Layout> known_layout;

const platform::Layout& layout() {
    if (!known_layout) {
        known_layout = platform::keyboard_layout();
    }
    return *known_layout;
}

char place_in(QLatin1StringView row, qsizetype index) {
    return index >= 0 && index < row.size() && row[index] != ' ' ? row[index].toLatin1() : '\0';
}

/// Whether or not Num Lock is on, since few can tell.
char pad_digit(const QKeyEvent& event) {
    return place_in(pad_places, platform::scan_code(event) - first_pad_code);
}

/// A plain press that gives another character than the layout says shows that it has been switched.
void check_layout(const QKeyEvent& event) {
    if (known_layout && event.modifiers() == Qt::NoModifier && event.text().size() == 1 &&
        QChar::toUpper(layout().value(platform::scan_code(event))) != event.text()[0].toUpper().unicode()) {
        forget_layout();
    }
}

bool layout_has(char character) {
    return std::ranges::any_of(layout(), [character](char32_t given) {
        return QChar::toUpper(given) == static_cast<char32_t>(character);
    });
}

} // namespace

char place_of(const QKeyEvent& event) {
    if (const char digit = pad_digit(event); digit != 0) {
        return digit;
    }
    const int code = platform::scan_code(event);
    if (code == 0) {
        return event.key() < 0x80 ? place_in(places, places.indexOf(QChar(event.key()))) : '\0';
    }
    return place_in(places, code);
}

int shortcut_of(const QKeyEvent& event) {
    const int key = event.key() == Qt::Key_Enter ? Qt::Key_Return : event.key();
    const char place = place_of(event);
    if (place == 0 || pad_digit(event) != 0) {
        return place == 0 ? key : place;
    }
    check_layout(event);
    const bool is_own_shortcut =
        key == place || (key >= Qt::Key_A && key <= Qt::Key_Z) || (key >= Qt::Key_0 && key <= Qt::Key_9);
    return is_own_shortcut || layout_has(place) ? key : place;
}

QString legend_at(char place) {
    const char32_t own = layout().value(static_cast<int>(places.indexOf(QChar(place))));
    // Every keyboard prints the digits on the top row, and those for other scripts print the US letters too.
    const bool prints_own = QChar::isPrint(own) && layout_has('A') && (place < '0' || place > '9');
    return prints_own ? QStringView(QChar::fromUcs4(QChar::toUpper(own))).toString() : QString(QChar(place));
}

const std::string& all_places() {
    static const std::string all = QString(places).remove(' ').toStdString();
    return all;
}

void forget_layout() {
    known_layout.reset();
}

} // namespace parlour::ui::keyboard
