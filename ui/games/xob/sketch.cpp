#include "ui/games/xob/sketch.hpp"

#include "ui/games/xob/look.hpp"
#include "ui/games/xob/words.hpp"

#include <algorithm>

namespace parlour::ui::xob {

PhoneView::Sketch sketch(const dice::Round& any) {
    constexpr QSizeF pitch(46, 30);
    const Round& round = any.as<rules::Game>();
    const dice::Standing standing = round.standing();
    const dice::Dice thrown = standing.tray.waiting ? standing.tray.dice : dice::Dice();
    const DiceLook look = Words::dice(round);
    const auto cell = [&](int face, int square) {
        return inset({QPointF(face * pitch.width(), square * pitch.height()), pitch}, 1.5);
    };

    PhoneView::Sketch drawn{
        {7 * pitch.width(), (standing.sides[1] + 1) * pitch.height()}, {}, Words::brief(round).standing};
    for (int face = 1; face <= standing.sides[0]; ++face) {
        drawn.shapes.push_back({.place = cell(face, 0).adjusted(8, 0, -8, 0),
                                .radius = 6,
                                .fill = look[0].body,
                                .text = QString::number(face)});
    }
    for (int square = 1; square <= standing.sides[1]; ++square) {
        const bool burning = rules::burns(round.setup(), round.position(), square);
        drawn.shapes.push_back({.place = cell(0, square).adjusted(8, 0, -8, 0),
                                .radius = 6,
                                .fill = burning ? theme::violet : look[1].body,
                                .text = QString::number(square)});
    }
    for (const dice::Dice dice : dice::every_throw(standing)) {
        const rules::Square square = square_for(round, dice);
        const bool kept = dice == thrown;
        const bool swapped = !kept && dice == dice::Dice{thrown[1], thrown[0]};
        // What a reroll could bring is lit. The two sure things have the colours of their buttons.
        QColor fill = dice[0] == thrown[0] || dice[1] == thrown[1] ? ground_of(square.kind)
                                                                   : QColor(theme::palettes[0].felt_lit);
        if (kept || swapped) {
            fill = kept ? theme::brass : theme::focus;
        }
        drawn.shapes.push_back(
            {.place = cell(dice[0], dice[1]),
             .radius = 5,
             .fill = fill,
             .edge = kept || swapped ? QColor(Qt::white) : QColor(),
             .picture = square.kind == rules::Kind::curse ? picture_of(square.kind) : QString(),
             .text = worth_of(square)});
    }
    return drawn;
}

} // namespace parlour::ui::xob
