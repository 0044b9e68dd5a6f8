#include "ui/games/one/sketch.hpp"

#include "ui/games/one/ring_item.hpp"
#include "ui/games/one/words.hpp"

#include <algorithm>

namespace parlour::ui::one {

PhoneView::Sketch sketch(const dice::Round& any) {
    constexpr qreal side = 300;
    constexpr qreal radius = 126;
    constexpr QPointF centre(side / 2, side / 2);
    const Round& round = any.as<rules::Game>();
    const rules::Ring& ring = round.setup().ring;
    const rules::Position& position = round.position();
    const RingGeometry shape(centre, ring.size());
    const qreal pitch = std::min(40.0, QLineF(shape.at(0, radius), shape.at(1, radius)).length() - 1);

    PhoneView::Sketch drawn{{side, side}, {}, Words::brief(round).standing};
    const auto add = [&](QPointF at, qreal size, const QColor& fill, const QString& picture) {
        drawn.shapes.push_back(
            {.place = square_at(at, size), .radius = size / 2, .fill = fill, .picture = picture});
    };
    for (int square = 0; square < ring.size(); ++square) {
        const rules::Square kind = position.is_eaten(square) ? rules::Square::plain : ring[square];
        add(shape.at(square, radius), pitch, ground_of(kind), picture_of(kind));
    }
    for (const Round::Preview& preview : round.previews()) {
        // Inside the ring, in the colours of their buttons.
        const qreal inside = radius - (preview.swapped ? 52 : 28);
        const QColor colour = preview.swapped ? theme::focus : theme::brass;
        add(shape.at(preview.position.mouse, inside), 25, colour, "one/art/mouse");
        add(shape.at(preview.position.cat, inside), 25, colour, "one/art/cat");
    }
    add(shape.at(position.mouse, radius), 46, {}, "one/art/mouse");
    add(shape.at(position.cat, radius), 48, {}, "one/art/cat");

    const DiceLook dice = Words::dice(round);
    for (std::size_t die = 0; die < dice.size() && round.standing().tray.waiting; ++die) {
        drawn.shapes.push_back({.place = square_at(centre + QPointF(die == 0 ? -22 : 22, -14), 40),
                                .radius = 8,
                                .fill = dice.at(die).body,
                                .edge = Qt::white,
                                .text = QString::number(round.standing().tray.dice.at(die))});
    }
    add(centre + QPointF(-24, 28), 26, {}, "one/art/cheese");
    drawn.shapes.push_back({.place = {centre + QPointF(-9, 15), QSizeF(48, 26)},
                            .text = QString("%1/%2").arg(position.cheese).arg(round.setup().cheeses)});
    return drawn;
}

} // namespace parlour::ui::one
