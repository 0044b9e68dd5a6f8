#pragma once

#include "ui/kit/language.hpp"
#include "ui/kit/theme.hpp"

#include <QFont>
#include <QString>

#include <functional>
#include <string_view>

class QPainter;

namespace parlour::ui {

/// How a piece of text is set. `size` is the most it may take; it shrinks to fit its box.
struct Lettering {
    int size = 22;
    QColor colour = theme::ink;
    bool bold = false;
    Qt::Alignment align = Qt::AlignCenter;
};

inline constexpr Qt::Alignment left = Qt::AlignLeft | Qt::AlignVCenter;
inline constexpr Qt::Alignment right = Qt::AlignRight | Qt::AlignVCenter;
inline constexpr Qt::Alignment top_left = Qt::AlignLeft | Qt::AlignTop;

/// 12 pixels in a window of 800×600. A line is cut short before it gets smaller.
inline constexpr int smallest_readable_type = 18;

/// A text as it is about to be drawn, in the painter's font and pen.
struct SetText {
    QString words;
    QRectF bounds;
    int wanted_size = 0;
    bool cut = false;
};
using TextWatcher = std::function<void(const QPainter&, const SetText&)>;
/// Lets tests check the contrast and fit of every text.
inline TextWatcher text_watcher;

/// While it exists, text is part of a picture, like the numerals on a die, and the watcher is not told of it.
class PictureText {
public:
    PictureText() : paused_(std::exchange(text_watcher, {})) {}
    Q_DISABLE_COPY_MOVE(PictureText)
    ~PictureText() { text_watcher = std::move(paused_); }

private:
    TextWatcher paused_;
};

/// What the setting for larger text multiplies sizes by.
qreal text_scale();
/// The size under that setting, as far as a line of that height allows.
int enlarged(int size, qreal height = 1e6);
/// The room that text needs under that setting: one line, and all of it wrapped at a width.
qreal line_height(int size);
QSizeF text_size(const QString& text, const Lettering& type, qreal width = 1e6);

QFont typeface(int size, bool bold = false);
/// Whether the system's fonts have all of its characters.
bool can_be_drawn(const QString& text);
/// Has Qt make what it needs for its first letter. Any thread may, while no other draws text.
void prepare_lettering();
qreal text_width(const QString& text, int size, bool bold = false);

/// In a full room a long name loses its end, as its animal tells who it is.
QString shortened(const QString& name, qreal width);

/// Draws plain text on one line, shrinking and then eliding it so that it never leaves the box.
void draw_line(QPainter& painter, const QRectF& box, const QString& text, const Lettering& type);

/// Draws plain text wrapped, shrinking it until it fits the box.
void draw_text(QPainter& painter, const QRectF& box, const QString& text, const Lettering& type);

inline QString to_qt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// Typed text on one line, wrapped so that its direction cannot reorder a sentence round it.
QString isolated(const QString& typed);

QString one_decimal(double number);
QString with_percent_sign(const QString& number);
/// One decimal place, and never 0 or 100 unless it is certain.
QString percent(double chance);

/// "+5" or "−5", with a real minus sign.
QString signed_number(int value);

} // namespace parlour::ui
