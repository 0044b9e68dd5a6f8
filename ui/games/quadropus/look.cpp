#include "ui/games/quadropus/look.hpp"

namespace parlour::ui::quadropus {

QColor colour_of(Team team) {
    return team == Team::red ? theme::red : theme::green;
}

QColor pale_colour_of(Team team) {
    return team == Team::red ? theme::pale_red : theme::pale_green;
}

QColor colour_of(Symbol symbol) {
    const std::array colours{theme::blue, theme::violet, theme::soft_ink, theme::green};
    return colours.at(static_cast<std::size_t>(symbol));
}

QColor colour_of_pick(const rules::SwapPicks& picks, std::size_t hand) {
    if (!picks.holds(hand)) {
        return {};
    }
    return picks.pair_of(hand).value_or(picks.pairs.size()) == 0 ? theme::pale_blue : theme::pale_violet;
}

QString picture_of(Team team) {
    return "quadropus/art/" + to_qt(parlour::name_of(team, rules::team_names));
}

QString picture_of(Way way) {
    return "quadropus/art/" +
           (way == Way::referee ? "stance" : to_qt(parlour::name_of(way, rules::way_names)));
}

QString picture_of(Symbol symbol) {
    return "quadropus/art/" + to_qt(parlour::name_of(symbol, rules::symbol_names));
}

void draw_facing(QPainter& painter, const QString& picture, const QRectF& box, Team team) {
    painter.save();
    if (team == Team::green) {
        painter.translate(2 * box.center().x(), 0);
        painter.scale(-1, 1);
    }
    draw_art(painter, picture, box);
    painter.restore();
}

void draw_hand(QPainter& painter, const QRectF& box, std::optional<Symbol> symbol, Team team) {
    const qreal side = std::min(box.width(), box.height());
    const QRectF disc = square_at(box.center(), side);
    fill_disc(painter, disc.center(), side / 2, Qt::white);
    // The question mark on the cloth must not be mirrored.
    draw_facing(painter, symbol ? picture_of(*symbol) : "quadropus/art/hidden", inset(disc, side * 0.06),
                symbol ? team : Team::red);
    const qreal rim = std::max(1.5, side * 0.05);
    outline_rounded(painter, inset(disc, rim / 2), side / 2,
                    QPen(symbol ? colour_of(*symbol) : theme::ink, rim));
}

Artist hand_picture(Symbol symbol) {
    return [symbol](QPainter& painter, const QRectF& box) { draw_hand(painter, box, symbol); };
}

void draw_hand_map(QPainter& painter, const QRectF& box, std::size_t hand, const QColor& colour) {
    painter.save();
    painter.translate(box.center());
    painter.scale(box.height() / 100, box.height() / 100);
    const QColor quiet = theme::faded(colour, 0.4);
    fill_disc(painter, {0, -34}, 12, quiet);
    fill_rounded(painter, {-12, -19, 24, 62}, 10, quiet);
    for (std::size_t other = 0; other < rules::hand_count; ++other) {
        const qreal side = other % 2 == 0 ? 1 : -1;
        const QPointF palm(side * 38, other < 2 ? -24 : 30);
        painter.setPen(
            QPen(other == hand ? colour : quiet, other == hand ? 9 : 5, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QPointF(side * 15, other < 2 ? -6 : 16), palm);
        if (other == hand) {
            fill_disc(painter, palm, 14, colour);
        }
    }
    painter.restore();
}

} // namespace parlour::ui::quadropus
