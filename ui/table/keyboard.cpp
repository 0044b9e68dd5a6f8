#include "ui/table/keyboard.hpp"

#include "ui/table/platform.hpp"

#include <QHash>
#include <QKeyEvent>

namespace parlour::ui::keyboard {
namespace {

/// Indexed by PC scan code.
constexpr QLatin1StringView places("  1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'`  ZXCVBNM,./");

/// Where the system does not tell the layout, keys tell it themselves as they are pressed.
QHash<char, QString>& legends() {
    static QHash<char, QString> known;
    return known;
}

} // namespace

char place_of(const QKeyEvent& event) {
    const int key = event.key();
    const bool printable = key > ' ' && key < 0x2000;
    qsizetype code = platform::scan_code(event);
    if (code == 0 && printable) {
        code = places.indexOf(QChar(key));
    }
    if (code <= 0 || code >= places.size() || places[code] == ' ') {
        return 0;
    }
    const char place = places[code].toLatin1();
    if (printable && event.modifiers() == Qt::NoModifier) {
        legends().insert(place, QChar(key));
    }
    return place;
}

QString legend_at(char place) {
    // Every layout prints the digits on the top row, even those that need Shift for them.
    if (place >= '0' && place <= '9') {
        return QChar(place);
    }
    QString& legend = legends()[place];
    if (legend.isEmpty()) {
        legend = platform::legend(static_cast<int>(places.indexOf(QChar(place))));
    }
    return legend.isEmpty() ? QString(QChar(place)) : legend;
}

const std::string& all_places() {
    static const std::string all = QString(places).remove(' ').toStdString();
    return all;
}

} // namespace parlour::ui::keyboard
