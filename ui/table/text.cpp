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

qreal text_width(const QString& text, int size, bool bold) {
    return QFontMetricsF(typeface(size, bold)).horizontalAdvance(text);
}

void draw_line(QPainter& painter, const QRectF& box, const QString& text, const Lettering& type) {
    QFont font = typeface(type.size, type.bold);
    QString shown = text;
    if (const qreal width = QFontMetricsF(font).horizontalAdvance(text); width > box.width()) {
        font.setPixelSize(static_cast<int>(type.size * std::max(0.6, (box.width() - 1) / width)));
        shown = QFontMetricsF(font).elidedText(text, Qt::ElideRight, box.width());
    }
    painter.setFont(font);
    painter.setPen(type.colour);
    painter.drawText(
        box, static_cast<int>(type.align.toInt()) | Qt::AlignAbsolute | Qt::TextSingleLine | Qt::TextDontClip,
        shown);
}

void draw_text(QPainter& painter, const QRectF& box, const QString& text, const Lettering& type) {
    int flags = static_cast<int>(type.align.toInt()) | Qt::AlignAbsolute | Qt::TextWordWrap;
    QFont font = typeface(type.size, type.bold);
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

} // namespace parlour::ui
