#include "ui/kit/notice.hpp"

namespace parlour::ui {
namespace {

constexpr QMarginsF notice_margins{30, 12, 92, 12};
constexpr int notice_type = 21;

} // namespace

Notice::Notice(QString message, Tone tone, Callback dismiss)
    : Control(0, std::move(dismiss)), message_(std::move(message)), tone_(tone) {
    setZValue(theme::notice_layer);
}

qreal Notice::natural_height(qreal width) const {
    return text_size(message_, {notice_type}, width - notice_margins.left() - notice_margins.right() - 1)
               .height() +
           28;
}

void Notice::draw(QPainter& painter) const {
    draw_card(painter, box(), 12, tone_ == trouble ? theme::pale_yellow : theme::pale_green);
    fill_rounded(painter, {10, 10, 7, box().height() - 20}, 3.5,
                 tone_ == trouble ? theme::red : theme::green);
    draw_text(painter, box().marginsRemoved(notice_margins), message_,
              {notice_type, theme::ink, false, left});
    const QString key = key_name(Qt::Key_Escape);
    const QSizeF cap(keycap_width(key, keycap_height()), keycap_height());
    draw_keycap(painter, {{box().right() - 14 - cap.width(), box().center().y() - (cap.height() / 2)}, cap},
                key, theme::ink);
}

} // namespace parlour::ui
