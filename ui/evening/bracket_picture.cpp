#include "ui/evening/bracket_picture.hpp"

namespace parlour::ui {

namespace {

/// Gives the point at which each leaf's line begins, among room for every node's.
std::vector<QPointF> draw_teams(QPainter& painter, const QRectF& box, const party::Bracket& bracket,
                                const QStringList& names) {
    const std::size_t leaves = bracket.leaves();
    const std::optional<std::size_t> next = bracket.next_match();
    const qreal pitch = std::min(64.0, box.height() / static_cast<qreal>(names.size()));
    // An empty leaf takes no room.
    std::vector<QPointF> places(2 * leaves);
    qreal top = box.center().y() - (pitch * static_cast<qreal>(names.size()) / 2);
    for (std::size_t leaf = leaves; leaf < 2 * leaves; ++leaf) {
        if (const std::optional<std::size_t> side = bracket.at(leaf)) {
            const QRectF row(0, top + 1, box.width(), pitch - 2);
            const bool plays = next && (bracket.at(2 * *next) == side || bracket.at((2 * *next) + 1) == side);
            const bool out = bracket.is_out(*side);
            fill_rounded(painter, row, 8,
                         plays ? theme::pale_yellow : theme::faded(theme::card_shade, out ? 0.25 : 0.8));
            draw_line(
                painter, row.adjusted(10, 0, -6, 0), names.at(static_cast<qsizetype>(*side)),
                {std::clamp(qRound(pitch * 0.62), 18, 30), out ? theme::soft_ink : theme::ink, !out, left});
            places[leaf] = {row.right(), row.center().y()};
            top += pitch;
        }
    }
    return places;
}

} // namespace

void draw_bracket(QPainter& painter, const QRectF& box, const party::Bracket& bracket,
                  const QStringList& names) {
    constexpr qreal trophy = 56;
    const std::size_t leaves = bracket.leaves();
    const qreal names_width = box.width() * 0.58;
    const qreal step =
        (box.width() - names_width - trophy - 20) / static_cast<qreal>(std::bit_width(leaves) - 1);
    std::vector<QPointF> places = draw_teams(painter, {0, 0, names_width, box.height()}, bracket, names);
    for (std::size_t node = leaves - 1; node > 0; --node) {
        const QPointF first = places[2 * node];
        const QPointF second = bracket.is_bye(node) ? first : places[(2 * node) + 1];
        places[node] = {first.x() + step, (first.y() + second.y()) / 2};
        for (const std::size_t child : {2 * node, (2 * node) + 1}) {
            if (child >= leaves && !bracket.at(child)) {
                continue;
            }
            const bool went_on = bracket.at(node) && bracket.at(node) == bracket.at(child);
            painter.setPen(QPen(went_on ? theme::green : theme::soft_ink, went_on ? 6 : 2, Qt::SolidLine,
                                Qt::RoundCap, Qt::RoundJoin));
            painter.drawPolyline(
                QPolygonF({places[child], {places[node].x(), places[child].y()}, places[node]}));
        }
    }
    painter.setPen(QPen(theme::soft_ink, 2));
    painter.drawLine(places[1], places[1] + QPointF(20, 0));
    draw_art(painter, "shell/art/trophy", square_at(places[1] + QPointF(20 + (trophy / 2), 0), trophy));
    if (const std::optional<std::size_t> next = bracket.next_match()) {
        fill_disc(painter, places[*next], 11, theme::ink);
        fill_disc(painter, places[*next], 9, theme::brass);
    }
}

} // namespace parlour::ui
