#include "ui/games/one/ring_item.hpp"

#include "ui/games/one/furnishings.hpp"

namespace parlour::ui::one {

void RingItem::furnish(const rules::Setup& setup, std::uint64_t eaten) {
    if (setup.ring != setup_.ring || setup.props != setup_.props || setup.twists != setup_.twists ||
        eaten != eaten_) {
        setup_ = setup;
        eaten_ = eaten;
        update();
    }
}

void RingItem::set_wood(const QColor& wood) {
    if (std::exchange(wood_, wood) != wood) {
        update();
    }
}

QString RingItem::tip_at(QPointF point) const {
    const std::optional<int> square = tips_hushed_ ? std::nullopt : geometry().under(point);
    return square ? explain_square(setup_, *square, is_eaten(*square)) : QString();
}

void RingItem::draw(QPainter& painter) const {
    draw_ring(painter, box().center(), setup_.ring, eaten_, false, wood_);
    draw_furnishings(painter, box().center(), setup_, eaten_);
}

QColor ground_of(rules::Square kind) {
    const std::array grounds{theme::card, theme::pale_yellow, theme::pale_blue, theme::pale_red};
    return grounds.at(static_cast<std::size_t>(kind));
}

QString picture_of(rules::Square kind) {
    constexpr std::array pictures{"", "one/art/cheese", "one/art/hole", "one/art/trap"};
    return pictures.at(static_cast<std::size_t>(kind));
}

namespace {

void draw_square(QPainter& painter, const RingGeometry& shape, int square, rules::Square what, bool eaten,
                 bool plain) {
    painter.setPen(QPen(theme::walnut.darker(130), 3));
    painter.setBrush(plain ? QColor(Qt::white) : ground_of(eaten ? rules::Square::plain : what));
    painter.drawPath(shape.outline(square));
    if (what == rules::Square::plain) {
        fill_disc(painter, shape.at(square), 5, theme::card_shade.darker(108));
    } else {
        painter.setOpacity(eaten ? 0.15 : 1);
        draw_art(painter, picture_of(what), square_at(shape.at(square), shape.picture_size()));
        painter.setOpacity(1);
    }
}

} // namespace

void draw_ring(QPainter& painter, QPointF centre, const rules::Ring& ring, std::uint64_t eaten, bool plain,
               const QColor& wood) {
    const auto band = [&](qreal spread) {
        QPainterPath path;
        path.addEllipse(square_at(centre, 2 * (RingGeometry::rim + spread)));
        path.addEllipse(square_at(centre, 2 * (RingGeometry::hollow - spread)));
        return path;
    };
    if (!plain) {
        // Too faint for their edges to need smoothing, which is most of the cost.
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing, false);
        for (const qreal spread : {8.0, 4.0, 1.0}) {
            painter.fillPath(band(spread).translated(0, 6), theme::shadow(0.12));
        }
        painter.restore();
        painter.fillPath(band(0).translated(0, 5), wood.darker(180));
        fill_wood(painter, band(0), wood);
    }
    for (int square = 0; square < ring.size(); ++square) {
        draw_square(painter, {centre, ring.size()}, square, ring[square],
                    rules::Position{.eaten = eaten}.is_eaten(square), plain);
    }
    // Brass chevrons in the rim show which way the chase runs.
    const RingGeometry twelfths(centre, 12);
    painter.setPen(QPen(plain ? theme::ink : theme::brass, 2.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (int mark = 0; mark < 12; ++mark) {
        const qreal middle = (RingGeometry::rim + RingGeometry::outer) / 2;
        painter.drawPolyline(
            QPolygonF({twelfths.at(mark - 0.018, middle - 3), twelfths.at(mark + 0.018, middle),
                       twelfths.at(mark - 0.018, middle + 3)}));
    }
}

} // namespace parlour::ui::one
