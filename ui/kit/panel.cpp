#include "ui/kit/panel.hpp"

namespace parlour::ui {

Artist card_ground(qreal radius, const QColor& colour) {
    return [=](QPainter& painter, const QRectF& box) { draw_card(painter, box, radius, colour); };
}

Artist strip_ground(bool lit) {
    return [lit](QPainter& painter, const QRectF& box) {
        fill_rounded(painter, box, 10, lit ? theme::pale_yellow : theme::faded(theme::card_shade, 0.55));
    };
}

Panel::Panel(Artist ground, Box layout) : ground_(std::move(ground)) {
    if (!ground_) {
        draw_nothing();
    }
    lay(std::move(layout));
}

Scaled::Scaled(Item* content) : content_(content) {
    draw_nothing();
    content->setParentItem(this);
}

void Scaled::arrange() {
    const QSizeF own = content_->box().size();
    const qreal scale = std::max(0.01, std::min(box().width() / own.width(), box().height() / own.height()));
    content_->setScale(scale);
    content_->setPos(box().center() - (content_->box().center() * scale));
}

} // namespace parlour::ui
