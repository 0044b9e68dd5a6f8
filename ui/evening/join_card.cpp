#include "ui/evening/join_card.hpp"

namespace parlour::ui {

void JoinCard::set_code(const std::optional<JoinCode>& code) {
    code_ = code;
    update();
}

QString JoinCard::caption() const {
    return code_ ? tr("Code %1 at %2").arg(code_->letters, code_->host) : tr("Use phones");
}

void JoinCard::draw(QPainter& painter) const {
    const QRectF room = inset(box(), 12);
    const qreal large = line_height(36);
    const qreal small = line_height(20);
    const qreal side = std::min(room.width(), room.height() - large - (3 * small));
    const QRectF square = square_at({room.center().x(), room.center().y() - ((large + small) / 2)}, side);
    const QRectF first(room.left(), square.bottom(), room.width(), large);
    const QRectF second(room.left(), first.bottom(), room.width(), small);
    const QRectF last(room.left(), room.bottom() - small, room.width(), small);
    const QColor ink = code_ ? theme::ink : theme::chalk;
    if (code_) {
        draw_card(painter, box(), 18, Qt::white);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
        painter.drawImage(square, code_->qr);
        draw_line(painter, {room.left(), square.top() - small, room.width(), small * 1.3}, tr("Scan to join"),
                  {26, ink, true});
        draw_line(painter, first, code_->letters, {36, ink, true});
        draw_line(painter, second, "http://" + code_->host, {20, ink});
    } else {
        fill_rounded(painter, box(), 18, theme::faded(theme::chalk, hovered() ? 0.17 : 0.08));
        draw_art(painter, "shell/art/phone", inset(square, side * 0.12));
        draw_line(painter, first, caption(), {30, ink, true});
    }
    const qreal cap = keycap_width(key_legend(), keycap_height());
    draw_keycap(painter, {last.right() - cap, last.bottom() - keycap_height(), cap, keycap_height()},
                key_legend(), ink);
    draw_line(painter, last.adjusted(-8, 0, -cap - 6, 0),
              code_ ? tr("Nobody gets in?") : tr("None are needed"),
              {18, code_ ? theme::soft_ink : theme::on_felt, false, right});
    draw_focus(painter, 18);
}

} // namespace parlour::ui
