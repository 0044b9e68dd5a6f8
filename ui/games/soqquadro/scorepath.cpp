#include "ui/games/soqquadro/scorepath.hpp"

#include "ui/games/soqquadro/words.hpp"
#include "ui/kit/durations.hpp"

namespace parlour::ui::soqquadro {
namespace {

constexpr int furthest_box = rules::final_box - 1 + rules::longest_move;
constexpr qreal path_border = 8;

} // namespace

Scorepath::Scorepath(const TableView& view) : coloured_(view.mode == rules::Mode::extreme) {
    add_pawns(view);
}

void Scorepath::add_pawns(const TableView& view) {
    for (const rules::SeatView& seat : std::span(view.seats).subspan(pawns_.size())) {
        pawns_.emplace_back().item = new Drawing(this, {}, drawn(draw_pawn, seat.player.colour));
    }
}

void Scorepath::arrange() {
    const qreal height =
        std::min(pawns_.size() > 3 ? 44.0 : 56.0, box_at(0).width() * (pawns_.size() > 2 ? 0.76 : 0.95));
    for (std::size_t seat = 0; seat < pawns_.size(); ++seat) {
        if (!pawns_[seat].motion.busy()) {
            pawns_[seat].item->place({pawns_[seat].item->pos(), QSizeF(height * 0.7, height)});
            stand(seat, pawns_[seat].box, 0);
        }
    }
}

QString Scorepath::caption() const {
    QStringList numbers;
    for (const Pawn& pawn : pawns_) {
        numbers << QString::number(pawn.box);
    }
    return tr("Pawns on %1").arg(numbers.join(", "));
}

QRectF Scorepath::box_at(qreal number) const {
    const qreal width = (box().width() - (2 * path_border)) / (furthest_box + 1);
    return {path_border + (number * width), path_border, width, box().height() - (2 * path_border)};
}

void Scorepath::stand(std::size_t seat, qreal number, qreal height) {
    const auto count = static_cast<int>(pawns_.size());
    const auto index = static_cast<int>(seat);
    const int columns = count == 4 ? 2 : std::min(count, 3);
    const int row = index / columns;
    Drawing* item = pawns_[seat].item;
    // However many share a box, all stay inside it.
    const qreal pitch = (box_at(0).width() - 6 - (item->box().width() * 0.8)) / std::max(1, columns - 1);
    const QPointF slot(((index % columns) - ((columns - 1) / 2.0)) * pitch, count > 3 ? (row * 25) + 1 : 14);
    item->setPos(box_at(std::clamp<qreal>(number, 0, furthest_box)).center() + slot - item->box().center() -
                 QPointF(0, height));
}

void Scorepath::present(const TableView& view, Speed speed) {
    if (pawns_.size() < view.seats.size()) {
        std::ranges::for_each(pawns_, [](Pawn& pawn) { pawn.motion.finish(); });
        add_pawns(view);
        arrange();
    }
    if (std::exchange(lines_crossed_, view.challenges) != view.challenges) {
        update();
    }
    for (std::size_t seat = 0; seat < pawns_.size(); ++seat) {
        Pawn& pawn = pawns_[seat];
        pawn.item->setOpacity(view.seats[seat].left ? 0.4 : 1);
        if (const int steps = view.seats[seat].pawn - pawn.box; steps != 0) {
            const int hops = std::min(std::abs(steps), 6);
            pawn.motion.finish();
            const int from = std::exchange(pawn.box, view.seats[seat].pawn);
            for (int hop = 0; hop < hops; ++hop) {
                pawn.motion.during(duration::slow_hop, [=, this](qreal progress) {
                    stand(seat, from + (steps * (hop + progress) / hops), 14 * arc(progress));
                });
                cue_sound(*this, {Tune::hop, steps > 0 ? hop : hops - 1 - hop}, pawn.motion);
            }
            pawn.motion.play(speed);
        }
    }
}

QString Scorepath::tip_at(QPointF point) const {
    const int number =
        std::clamp(static_cast<int>((point.x() - path_border) / box_at(0).width()), 0, furthest_box);
    if (number >= rules::final_box) {
        return tr("The first pawn here ends the search.");
    }
    const QString rule = coloured_ ? box_rule(number) : tr("Box %1.").arg(number);
    return std::ranges::count(rules::challenge_boxes, number) > 0
               ? rule + ' ' + tr("The first pawn over the QQ line starts a challenge.")
               : rule;
}

void Scorepath::draw(QPainter& painter) const {
    QPainterPath board;
    board.addRoundedRect(box(), 14, 14);
    draw_shadow(painter, box(), 14);
    fill_wood(painter, board);
    for (int number = 0; number <= furthest_box; ++number) {
        constexpr std::array tints{theme::pale_green, theme::pale_yellow, theme::pale_red};
        const QRectF place = box_at(number).adjusted(1.5, 0, -1.5, 0);
        const bool past_the_end = number >= rules::final_box;
        const QColor ground =
            coloured_ ? tints.at(static_cast<std::size_t>(rules::colour_of_box(number))) : theme::card;
        fill_rounded(painter, place, 7, past_the_end ? theme::pale_blue : ground);
        draw_line(painter, {place.left(), place.top(), place.width(), 32}, QString::number(number),
                  {21, theme::soft_ink, true});
        if (number == rules::final_box) {
            draw_art(painter, "shell/art/trophy",
                     square_at(place.center() + QPointF(0, 14), std::min(46.0, place.width())));
        } else if (coloured_ && !past_the_end) {
            const int pips = rules::value_of(rules::colour_of_box(number));
            for (int pip = 0; pip < pips; ++pip) {
                fill_disc(painter,
                          {place.center().x() + ((pip - ((pips - 1) / 2.0)) * 12), place.bottom() - 12}, 4,
                          theme::faded(theme::ink, 0.4));
            }
        }
    }
    int line = 0;
    for (const int first : rules::challenge_boxes) {
        const QColor colour = line++ < lines_crossed_ ? theme::soft_ink : theme::violet;
        const qreal x = box_at(first).left();
        fill_rounded(painter, {x - 4, 0, 8, box().height()}, 4, colour);
        const QRectF flag(x - 21, -10, 42, 26);
        fill_rounded(painter, flag, 8, colour);
        outline_rounded(painter, flag, 8, QPen(theme::card, 1.5));
        draw_line(painter, flag, "QQ", {18, Qt::white, true});
    }
}

} // namespace parlour::ui::soqquadro
