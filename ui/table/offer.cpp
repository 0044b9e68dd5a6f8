#include "ui/table/offer.hpp"

#include "ui/table/screen.hpp"

#include <QGraphicsSceneHoverEvent>
#include <QPainter>

namespace parlour::ui {

Offer::Offer(QGraphicsItem* parent, const QRectF& place, Face face, int key, Callback action)
    : Control(parent, place, key, std::move(action)), face_(std::move(face)) {}

void Offer::draw(QPainter& painter) const {
    const qreal width = box().width();
    const qreal picture = std::min(width - 40, box().height() - 222);
    draw_card(painter, box(), 18);
    outline_rounded(painter, box(), 18, QPen(theme::card_shade, 2));
    face_.picture(painter, {16, 16, width - 32, picture});
    draw_line(painter, {10, picture + 22, width - 20, 40}, face_.title, {30, theme::ink, true});
    draw_text(painter, {14, picture + 64, width - 28, box().height() - picture - 126}, face_.text,
              {20, theme::ink, false, Qt::AlignHCenter | Qt::AlignTop});
    const QRectF foot(16, box().bottom() - 56, width - 32, 42);
    const QString cap = key_name(focused() ? Qt::Key_Space : key());
    fill_rounded(painter, foot, 12,
                 focused() ? QBrush(top_lit(foot, theme::brass, 108)) : QBrush(theme::card_shade));
    QRectF cap_box(0, 0, keycap_width(cap, 28), 28);
    cap_box.moveCenter(foot.center());
    draw_keycap(painter, cap_box, cap, theme::ink);
    if (focused()) {
        outline_rounded(painter, inset(box(), -5), 22, QPen(theme::brass, 4));
    }
}

void Offer::hoverMoveEvent(QGraphicsSceneHoverEvent* event) {
    if (auto* screen = qobject_cast<Screen*>(scene());
        screen != nullptr && event->pos() != event->lastPos()) {
        screen->focus(this);
    }
}

} // namespace parlour::ui
