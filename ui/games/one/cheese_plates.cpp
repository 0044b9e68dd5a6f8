#include "ui/games/one/cheese_plates.hpp"

namespace parlour::ui::one {

void CheesePlates::fill(int filled, int slot_count) {
    if (filled != filled_ || slot_count != slots_) {
        filled_ = filled;
        slots_ = slot_count;
        update();
    }
}

QRectF CheesePlates::slot_box(int slot) const {
    const auto pitch_in = [this](int rows) {
        const int columns = (slots_ + rows - 1) / rows;
        return std::min({104.0, box().width() / columns, box().height() / rows});
    };
    const int rows = pitch_in(2) > pitch_in(1) ? 2 : 1;
    const int columns = (slots_ + rows - 1) / rows;
    const int row = slot / columns;
    const int in_row = std::min(columns, slots_ - (row * columns));
    const qreal pitch = pitch_in(rows);
    const QPointF offset((slot % columns) - ((in_row - 1) / 2.0), row - ((rows - 1) / 2.0));
    return square_at(box().center() + (offset * pitch), pitch * 0.92);
}

void CheesePlates::draw(QPainter& painter) const {
    for (int slot = 0; slot < slots_; ++slot) {
        const QRectF place = slot_box(slot);
        draw_well(painter, place, place.width() / 2);
        if (slot < filled_) {
            fill_disc(painter, place.center(), (place.width() / 2) - 2, top_lit(place, theme::card_shade));
        }
        if (slot == filled_ && slot == slots_ - 1) {
            outline_rounded(painter, inset(place, 1), place.width() / 2,
                            QPen(theme::red.lighter(135), 4, Qt::DotLine, Qt::RoundCap));
        }
        painter.setOpacity(slot < filled_ ? 1 : 0.16);
        draw_art(painter, "one/art/cheese", inset(place, place.width() * 0.15));
        painter.setOpacity(1);
    }
}

} // namespace parlour::ui::one
