#include "ui/games/one/larder.hpp"

namespace parlour::ui::one {

Larder::Larder(QGraphicsItem* parent, QPointF centre)
    : Item(parent, {centre - QPointF(size.width(), size.height()) / 2, size}) {}

void Larder::fill(int filled, int slot_count) {
    if (filled != filled_ || slot_count != slots_) {
        filled_ = filled;
        slots_ = slot_count;
        update();
    }
}

QRectF Larder::slot_box(int slot) const {
    const int rows = slots_ > 3 ? 2 : 1;
    const int columns = (slots_ + rows - 1) / rows;
    const int row = slot / columns;
    const int in_row = std::min(columns, slots_ - (row * columns));
    const qreal pitch = std::min(102.0, box().width() / columns);
    const QPointF offset((slot % columns) - ((in_row - 1) / 2.0), row - ((rows - 1) / 2.0));
    return square_at(box().center() + QPointF(0, 22) + (offset * pitch), pitch - 10);
}

void Larder::draw(QPainter& painter) const {
    draw_line(painter, {0, 0, box().width(), 40}, tr("The mouse’s cheeses"), {26, theme::on_felt, true});
    for (int slot = 0; slot < slots_; ++slot) {
        const QRectF place = slot_box(slot);
        draw_well(painter, place, place.width() / 2);
        if (slot < filled_) {
            fill_disc(painter, place.center(), (place.width() / 2) - 2, top_lit(place, theme::card_shade));
        }
        painter.setOpacity(slot < filled_ ? 1 : 0.1);
        draw_art(painter, "one/art/cheese", inset(place, place.width() * 0.15));
        painter.setOpacity(1);
    }
}

} // namespace parlour::ui::one
