#include "ui/evening/bracket_picture.hpp"

#include "ui/evening/evening_words.hpp"
#include "ui/party/guest_chip.hpp"

namespace parlour::ui {
namespace {

std::vector<Artist> animals_among(const party::Roster& roster, const std::vector<party::GuestId>& guests) {
    std::vector<Artist> pictures;
    for (const party::GuestId guest : roster.listed_ids(guests)) {
        pictures.push_back(avatar_picture(roster.find(guest)));
    }
    return pictures;
}

/// In the middle of the box, and overlapping if they must.
void draw_side_by_side(QPainter& painter, const QRectF& box, const std::vector<Artist>& pictures) {
    const qreal side = box.height();
    const auto gaps = static_cast<qreal>(std::max<std::size_t>(pictures.size(), 1) - 1);
    const qreal step = std::min(side * 1.04, (box.width() - side) / std::max(gaps, 1.0));
    QPointF centre = box.center() - QPointF(step * gaps / 2, 0);
    for (const Artist& picture : pictures) {
        picture(painter, square_at(centre, side));
        centre.rx() += step;
    }
}

class BracketPicture {
public:
    BracketPicture(const party::Roster& roster, const party::ProgrammeItem& act) : tree_(act.bracket()) {
        for (std::size_t side = 0; side < act.sides.size(); ++side) {
            teams_.push_back({side_words(roster, act.sides[side]), animals_among(roster, act.sides[side]),
                              animals_among(roster, act.bets.backers_of(side, roster))});
        }
    }

    void operator()(QPainter& painter, const QRectF& box) const {
        const qreal trophy = std::min(box.width() * 0.15, box.height() * 0.36);
        const std::vector<QRectF> plaques = place_plaques(box);
        const std::vector<QPointF> nodes = place_nodes(plaques, box.center(), trophy / 2);
        draw_ways(painter, nodes, false);
        draw_ways(painter, nodes, true);
        for (std::size_t leaf = tree_.leaves(); leaf < plaques.size(); ++leaf) {
            if (const std::optional<std::size_t> side = tree_.at(leaf)) {
                draw_team(painter, plaques[leaf], *side);
            }
        }
        if (const std::optional<std::size_t> next = tree_.next_match()) {
            fill_disc(painter, nodes[*next], 15, theme::faded(theme::brass, 0.35));
            fill_disc(painter, nodes[*next], 9, theme::brass);
        }
        draw_art(painter, "shell/art/trophy",
                 square_at(box.center() - QPointF(0, (trophy / 2) + 12), trophy));
    }

private:
    struct Team {
        QString names;
        std::vector<Artist> members;
        std::vector<Artist> backers;
    };

    /// By leaf: half of them down the left edge, and half down the right. An empty leaf takes no room.
    std::vector<QRectF> place_plaques(const QRectF& box) const {
        const std::size_t leaves = tree_.leaves();
        std::array<std::vector<std::size_t>, 2> halves;
        for (std::size_t leaf = leaves; leaf < 2 * leaves; ++leaf) {
            if (tree_.at(leaf)) {
                halves.at(leaf < leaves + (leaves / 2) ? 0 : 1).push_back(leaf);
            }
        }
        const qreal width = box.width() * (leaves > 8 ? 0.35 : 0.36);
        std::vector<QRectF> plaques(2 * leaves);
        qreal edge = box.left();
        for (const std::vector<std::size_t>& half : halves) {
            // The half that has the byes has room for larger plaques, but not for those of a final.
            const std::size_t rows = std::max<std::size_t>(half.size(), leaves > 2 ? 2 : 1);
            const qreal pitch = std::min(box.height() / static_cast<qreal>(rows), 230.0);
            qreal top = box.center().y() - (pitch * static_cast<qreal>(half.size()) / 2) + (pitch * 0.06);
            for (const std::size_t leaf : half) {
                plaques[leaf] = {edge, top, width, pitch * 0.88};
                top += pitch;
            }
            edge = box.right() - width;
        }
        return plaques;
    }

    /// Where each node's lines meet. A strip either side of the final is left clear for the trophy.
    std::vector<QPointF> place_nodes(const std::vector<QRectF>& plaques, QPointF final, qreal clear) const {
        const std::size_t leaves = tree_.leaves();
        const qreal room = final.x() - plaques[leaves].right() - clear - 8;
        const qreal step = room / static_cast<qreal>(std::max<std::size_t>(std::bit_width(leaves), 3) - 2);
        std::vector<QPointF> nodes(2 * leaves);
        for (std::size_t node = nodes.size() - 1; node > 1; --node) {
            if (node >= leaves) {
                const QRectF& plaque = plaques[node];
                nodes[node] = {plaque.left() < final.x() ? plaque.right() : plaque.left(),
                               plaque.center().y()};
                continue;
            }
            const QPointF first = nodes[2 * node];
            const QPointF second = tree_.is_bye(node) ? first : nodes[(2 * node) + 1];
            nodes[node] = {first.x() + (first.x() < final.x() ? step : -step), (first.y() + second.y()) / 2};
        }
        nodes[1] = final;
        return nodes;
    }

    /// Those that a team has gone along, or else the others.
    void draw_ways(QPainter& painter, const std::vector<QPointF>& nodes, bool gone) const {
        painter.setPen(QPen(gone ? theme::brass : theme::on_felt.darker(125), gone ? 7 : 3, Qt::SolidLine,
                            Qt::RoundCap, Qt::RoundJoin));
        for (std::size_t node = 2; node < nodes.size(); ++node) {
            const std::optional<std::size_t> side = tree_.at(node);
            const bool goes_on =
                side && !tree_.is_out(*side) && (tree_.at(node / 2) == side || plays_next(*side));
            if ((side || node < tree_.leaves()) && goes_on == gone) {
                const QPointF to = nodes[node / 2];
                painter.drawPolyline(QPolygonF({nodes[node], {to.x(), nodes[node].y()}, to}));
            }
        }
    }

    bool plays_next(std::size_t side) const {
        const std::optional<std::size_t> next = tree_.next_match();
        return next && (tree_.at(2 * *next) == side || tree_.at((2 * *next) + 1) == side);
    }

    void draw_team(QPainter& painter, const QRectF& plaque, std::size_t side) const {
        const Team& team = teams_.at(side);
        const bool out = tree_.is_out(side);
        const qreal radius = std::min(18.0, plaque.height() / 4);
        draw_well(painter, plaque, radius);
        if (plays_next(side) || tree_.at(1) == side) {
            outline_rounded(painter, plaque, radius, QPen(theme::brass, 4));
        }
        QRectF faces = inset(plaque, 4);
        QRectF words = faces;
        const bool tall = plaque.height() > 100;
        if (tall) {
            faces = inset(plaque, 12);
            faces.setHeight(std::min(faces.height() * 0.62, faces.width() / 2.1));
            words.setTop(faces.bottom());
        } else {
            faces.setWidth(std::min(plaque.width() * 0.44, faces.height() * 2.1));
            const qreal spare = std::max(0.0, faces.height() - (faces.width() * 0.56));
            faces.adjust(0, spare / 2, 0, -spare / 2);
            words.setLeft(faces.right() + 4);
            words.adjust(0, -3, -2, 3);
        }
        if (!out && !team.backers.empty()) {
            const QRectF chips = draw_backers(painter, plaque, team.backers);
            words.setRight(chips.top() > plaque.top() ? chips.left() - 4 : words.right());
        }
        painter.setOpacity(out ? 0.35 : 1);
        draw_side_by_side(painter, faces, team.members);
        painter.setOpacity(1);
        if (words.height() < 2 * line_height(18)) {
            draw_line(painter, words, shortened(team.names, words.width()),
                      {22, out ? theme::on_felt : theme::chalk, !out});
            return;
        }
        draw_text(painter, words, team.names,
                  {tall ? 32 : (plaque.height() > 70 ? 25 : 20), out ? theme::on_felt : theme::chalk, !out});
    }

    /// Like chips behind a star: on its upper edge or, if it is thin, at its end. Gives their place.
    static QRectF draw_backers(QPainter& painter, const QRectF& plaque, std::vector<Artist> backers) {
        backers.insert(backers.begin(), art("shell/art/star"));
        const bool thin = plaque.height() < 60;
        const qreal side = std::clamp(plaque.height() * 0.24, 20.0, 34.0);
        const qreal width =
            std::min(plaque.width() * (thin ? 0.22 : 0.9), side * static_cast<qreal>(backers.size()));
        const QRectF chips(plaque.right() - width - 8,
                           thin ? plaque.center().y() - (side / 2) : plaque.top() - (side * 0.6), width,
                           side);
        fill_rounded(painter, inset(chips, -2), (side / 2) + 2, theme::walnut);
        draw_side_by_side(painter, chips, backers);
        return chips;
    }

    party::Bracket tree_;
    std::vector<Team> teams_;
};

} // namespace

Artist bracket_picture(const party::Roster& roster, const party::ProgrammeItem& act) {
    return BracketPicture(roster, act);
}

Item* bracket_item(const party::Roster& roster, const party::ProgrammeItem& act) {
    QStringList names;
    for (const std::size_t side : act.bracket().still_in(1)) {
        names << side_words(roster, act.sides.at(side));
    }
    return new CaptionedDrawing(bracket_picture(roster, act),
                                QObject::tr("Still in the tournament: %1").arg(names.join(", ")));
}

} // namespace parlour::ui
