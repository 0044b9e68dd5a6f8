#include "ui/kit/text.hpp"

#include <QCache>
#include <QFontDatabase>
#include <QFontMetricsF>
#include <QPaintEngine>
#include <QPainter>
#include <QTextLayout>

namespace parlour::ui {
namespace {

/// Wrapped text goes on shrinking, as it must not lose words.
constexpr int smallest_type = 11;

bool has_emoji(const QString& text) {
    return std::ranges::any_of(text.toUcs4(), [](char32_t code) {
        return code == 0xFE0F || code >= 0x1F000 ||
               (code > 0x2000 && QChar::category(code) == QChar::Symbol_Other);
    });
}

/// The typeface has no minus sign, and another font's is slow to find and does not match.
QString as_set(QString text) {
    return text.replace(u'−', u'–');
}

/// That of its first letter, so that a mark at its end stays there.
int direction_of(const QString& text) {
    return text.isRightToLeft() ? Qt::TextForceRightToLeft : Qt::TextForceLeftToRight;
}

void set_text(QPainter& painter, const QRectF& box, int flags, const QString& text) {
    if ((flags & Qt::TextForceRightToLeft) == 0 || (flags & Qt::TextWordWrap) == 0) {
        painter.drawText(box, flags, text);
        return;
    }
    // Otherwise Qt indents each wrapped line by the space at its end.
    QTextOption option(Qt::Alignment::fromInt(flags & (Qt::AlignHorizontal_Mask | Qt::AlignVertical_Mask)));
    option.setFlags(QTextOption::IncludeTrailingSpaces);
    option.setTextDirection(Qt::RightToLeft);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    painter.drawText(box, text, option);
}

/// A PDF cannot hold the glyphs of a colour font, so there a text with emoji becomes a picture.
void put_text(QPainter& painter, const QRectF& box, int flags, const QString& text) {
    if (painter.paintEngine()->type() != QPaintEngine::Pdf || !has_emoji(text)) {
        set_text(painter, box, flags, text);
        return;
    }
    constexpr qreal sharpness = 3;
    QImage picture((box.size() * sharpness).toSize(), QImage::Format_ARGB32_Premultiplied);
    picture.fill(0);
    QPainter on_picture(&picture);
    on_picture.setRenderHint(QPainter::SmoothPixmapTransform);
    on_picture.scale(sharpness, sharpness);
    on_picture.setFont(painter.font());
    on_picture.setPen(painter.pen());
    set_text(on_picture, QRectF({}, box.size()), flags, text);
    on_picture.end();
    painter.drawImage(box, picture);
}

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
    // Screens are scaled, so widths must not depend on the pixel grid.
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

bool can_be_drawn(const QString& text) {
    QTextLayout layout(text, typeface(20));
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    return std::ranges::none_of(layout.glyphRuns(),
                                [](const QGlyphRun& run) { return run.glyphIndexes().contains(0); });
}

void prepare_lettering() {
    QImage scrap(16, 16, QImage::Format_RGB32);
    scrap.fill(0);
    QPainter painter(&scrap);
    painter.setFont(typeface(16));
    painter.drawText(0, 14, "P");
}

qreal text_scale() {
    return theme::large_text ? 1.2 : 1;
}

int enlarged(int size, qreal height) {
    return std::max(size, static_cast<int>(std::min(size * text_scale(), height * 0.8)));
}

qreal line_height(int size) {
    return std::ceil(enlarged(size) * 1.26);
}

QSizeF text_size(const QString& text, const Lettering& type, qreal width) {
    // Each change of a screen measures all of it again, and nearly all is as it was.
    static QCache<std::pair<QString, int>, QSizeF> known(2000);
    const auto measured = [&](int limit) {
        const std::pair key(text, (((limit * 512) + enlarged(type.size)) * 2) + (type.bold ? 1 : 0));
        if (!known.contains(key)) {
            const QFontMetricsF metrics(typeface(enlarged(type.size), type.bold));
            known.insert(
                key,
                new QSizeF(
                    metrics.boundingRect(QRectF(0, 0, limit, 1e6), Qt::TextWordWrap, as_set(text)).size()));
        }
        return *known.object(key);
    };
    const QSizeF whole = measured(1'000'000);
    return whole.width() <= width ? whole : measured(std::max(1, static_cast<int>(width)));
}

qreal text_width(const QString& text, int size, bool bold) {
    static QCache<std::pair<QString, int>, qreal> known(2000);
    const std::pair key(text, bold ? -size : size);
    if (!known.contains(key)) {
        known.insert(key, new qreal(QFontMetricsF(typeface(size, bold)).horizontalAdvance(as_set(text))));
    }
    return *known.object(key);
}

QString shortened(const QString& name, qreal width) {
    return QFontMetricsF(typeface(smallest_readable_type, true)).elidedText(name, Qt::ElideRight, width - 2);
}

void draw_line(QPainter& painter, const QRectF& box, const QString& text, const Lettering& type) {
    const int size = enlarged(type.size, box.height());
    QFont font = typeface(size, type.bold);
    const QString whole = as_set(text);
    QString shown = whole;
    if (const qreal width = text_width(text, size, type.bold); width > box.width()) {
        const qreal least =
            std::min<qreal>(type.size, std::max<qreal>(type.size * 0.5, smallest_readable_type));
        font.setPixelSize(static_cast<int>(std::max(least, size * (box.width() - 1) / width)));
        shown = QFontMetricsF(font).elidedText(whole, Qt::ElideRight, box.width());
    }
    painter.setFont(font);
    painter.setPen(type.colour);
    const int flags =
        static_cast<int>(type.align.toInt()) | Qt::AlignAbsolute | Qt::TextSingleLine | Qt::TextDontClip;
    if (text_watcher) {
        text_watcher(painter, {text, painter.boundingRect(box, flags, shown), type.size, shown != whole});
    }
    put_text(painter, box, flags | direction_of(text), shown);
}

void draw_text(QPainter& painter, const QRectF& box, const QString& text, const Lettering& type) {
    int flags = static_cast<int>(type.align.toInt()) | Qt::AlignAbsolute | Qt::TextWordWrap;
    QFont font = typeface(enlarged(type.size, box.height()), type.bold);
    const QString whole = as_set(text);
    const auto fits = [&] {
        const QSizeF needed = QFontMetricsF(font).boundingRect(box, flags, whole).size();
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
        text_watcher(painter, {text, painter.boundingRect(box, flags, whole), type.size, !fits()});
    }
    put_text(painter, box, flags | direction_of(text), whole);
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

QString one_decimal(double number) {
    return spoken_locale().toString(number, 'f', 1);
}

QString with_percent_sign(const QString& number) {
    return QObject::tr("%1%", "a percentage").arg(number);
}

QString percent(double chance) {
    constexpr double certain = 1e-12;
    if (chance < certain || chance > 1 - certain) {
        return with_percent_sign(chance < 0.5 ? "0" : "100");
    }
    return with_percent_sign(one_decimal(std::clamp(chance * 100, 0.1, 99.9)));
}

QString signed_number(int value) {
    if (value == 0) {
        return "0";
    }
    return QString(value > 0 ? "+%1" : "−%1").arg(std::abs(value));
}

} // namespace parlour::ui
