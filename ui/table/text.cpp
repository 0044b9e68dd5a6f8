#include "ui/table/text.hpp"

#include <QFontDatabase>
#include <QFontMetricsF>
#include <QPainter>

namespace parlour::ui {
namespace {

constexpr int smallest_type = 11;

} // namespace

QFont typeface(int size, bool bold) {
    static const QString family = [] {
        QFontDatabase::addApplicationFont(":/shell/fonts/Cabin-Medium.otf");
        QFontDatabase::addApplicationFont(":/shell/fonts/Cabin-Bold.otf");
        return QString("Cabin");
    }();
    QFont font(family);
    font.setPixelSize(size);
    font.setWeight(bold ? QFont::Bold : QFont::Medium);
    // The stage is scaled, so widths must not depend on the pixel grid.
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

int enlarged(int size, qreal height) {
    return theme::large_text ? std::max(size, static_cast<int>(std::min(size * 1.25, height * 0.8))) : size;
}

qreal text_width(const QString& text, int size, bool bold) {
    return QFontMetricsF(typeface(size, bold)).horizontalAdvance(text);
}

void draw_line(QPainter& painter, const QRectF& box, const QString& text, const Lettering& type) {
    const int size = enlarged(type.size, box.height());
    QFont font = typeface(size, type.bold);
    QString shown = text;
    if (const qreal width = QFontMetricsF(font).horizontalAdvance(text); width > box.width()) {
        font.setPixelSize(static_cast<int>(std::max(type.size * 0.6, size * (box.width() - 1) / width)));
        shown = QFontMetricsF(font).elidedText(text, Qt::ElideRight, box.width());
    }
    painter.setFont(font);
    painter.setPen(type.colour);
    const int flags =
        static_cast<int>(type.align.toInt()) | Qt::AlignAbsolute | Qt::TextSingleLine | Qt::TextDontClip;
    if (text_watcher) {
        text_watcher(painter, {text, painter.boundingRect(box, flags, shown), type.size, shown != text});
    }
    painter.drawText(box, flags, shown);
}

void draw_text(QPainter& painter, const QRectF& box, const QString& text, const Lettering& type) {
    int flags = static_cast<int>(type.align.toInt()) | Qt::AlignAbsolute | Qt::TextWordWrap;
    QFont font = typeface(enlarged(type.size, box.height()), type.bold);
    const auto fits = [&] {
        const QSizeF needed = QFontMetricsF(font).boundingRect(box, flags, text).size();
        return needed.height() <= box.height() + 1 && needed.width() <= box.width() + 1;
    };
    while (font.pixelSize() > smallest_type && !fits()) {
        font.setPixelSize(font.pixelSize() - 1 - (font.pixelSize() / 24));
    }
    if (font.pixelSize() <= smallest_type) {
        flags |= Qt::TextWrapAnywhere;
    }
    painter.setFont(font);
    painter.setPen(type.colour);
    if (text_watcher) {
        text_watcher(painter, {text, painter.boundingRect(box, flags, text), type.size, !fits()});
    }
    painter.drawText(box, flags | Qt::TextForceLeftToRight, text);
}

QString isolated(const QString& typed) {
    constexpr char16_t first_strong_isolate = 0x2068;
    constexpr char16_t end_of_isolate = 0x2069;
    QString text = typed.simplified();
    text.removeIf([](QChar letter) {
        return letter.category() == QChar::Other_Control || letter.direction() == QChar::DirPDI;
    });
    const bool plain = std::ranges::all_of(
        text, [](QChar letter) { return letter.script() == QChar::Script_Latin || letter.unicode() < 0x80; });
    return plain ? text : QChar(first_strong_isolate) + text + QChar(end_of_isolate);
}

QString signed_number(int value) {
    if (value == 0) {
        return "0";
    }
    return QString(value > 0 ? "+%1" : "−%1").arg(std::abs(value));
}

QString spoken_language() {
    return QObject::tr("en", "the code of this language");
}

} // namespace parlour::ui
