#include "ui/table/notice.hpp"

#include <QFontMetricsF>

namespace parlour::ui {
namespace {

constexpr qreal notice_width = 900;
constexpr QMarginsF notice_margins{30, 12, 76, 12};
constexpr int notice_type = 21;

} // namespace

Notice::Notice(QString message, Tone tone, Callback dismiss)
    : Control(nullptr, {}, 0, std::move(dismiss)), message_(std::move(message)), tone_(tone) {
    const QRectF room = QRectF(0, 0, notice_width, 300).marginsRemoved(notice_margins);
    const qreal height =
        QFontMetricsF(typeface(notice_type)).boundingRect(room, Qt::TextWordWrap, message_).height();
    place(
        {(theme::stage.width() - notice_width) / 2, 10, notice_width, std::min(height, room.height()) + 28});
    setZValue(theme::notice_layer);
}

void Notice::draw(QPainter& painter) const {
    draw_card(painter, box(), 12, tone_ == trouble ? theme::pale_yellow : theme::pale_green);
    fill_rounded(painter, {10, 10, 7, box().height() - 20}, 3.5,
                 tone_ == trouble ? theme::red : theme::green);
    draw_text(painter, box().marginsRemoved(notice_margins), message_,
              {notice_type, theme::ink, false, left});
    draw_keycap(painter, {box().right() - 62, box().center().y() - 13, 46, 26}, key_name(Qt::Key_Escape),
                theme::ink);
}

} // namespace parlour::ui
