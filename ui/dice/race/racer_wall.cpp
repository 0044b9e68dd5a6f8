#include "ui/dice/race/racer_wall.hpp"

#include "ui/dice/race/racer_card.hpp"
#include "ui/kit/durations.hpp"

#include <algorithm>

namespace parlour::ui {

RacerWall::RacerWall(const SoloGame& game) : game_(game) {
    draw_nothing();
    setObjectName("wall");
}

void RacerWall::present(const dice::RaceView& view) {
    while (cards_.size() < std::ssize(view.racers)) {
        cards_ << new RacerCard(this);
    }
    for (std::size_t seat = 0; seat < view.racers.size(); ++seat) {
        cards_[static_cast<qsizetype>(seat)]->present(game_, view, seat);
    }
    // During a heat everybody stays where they can find themselves.
    QList<RacerCard*> order = cards_;
    if (view.phase >= dice::RaceView::Phase::heat_over) {
        std::ranges::stable_sort(order, {}, [&](RacerCard* card) {
            return view.racers.at(static_cast<std::size_t>(cards_.indexOf(card))).place;
        });
    }
    if (std::exchange(order_, order) != order) {
        arrange();
    }
}

void RacerWall::arrange() {
    constexpr qreal gap = 10;
    const qsizetype count = order_.size();
    const auto cell_with = [&](qsizetype columns) {
        const qsizetype rows = (count + columns - 1) / columns;
        return QSizeF((box().width() + gap) / static_cast<qreal>(columns),
                      (box().height() + gap) / static_cast<qreal>(rows));
    };
    const auto roominess = [&](qsizetype columns) {
        return std::min(cell_with(columns).width(), cell_with(columns).height() * (count > 4 ? 1.6 : 0.7));
    };
    qsizetype columns = 1;
    for (qsizetype more = 2; more <= count; ++more) {
        columns = roominess(more) > roominess(columns) ? more : columns;
    }
    for (qsizetype index = 0; index < count; ++index) {
        const QSizeF cell = cell_with(columns);
        const qsizetype row = index / columns;
        const qreal indent = static_cast<qreal>(columns - std::min(columns, count - (row * columns))) / 2;
        order_[index]->place({QPointF((static_cast<qreal>(index % columns) + indent) * cell.width(),
                                      static_cast<qreal>(row) * cell.height()),
                              cell - QSizeF(gap, gap)});
    }
}

void RacerWall::cheer(const dice::RaceView& view, Motion& motion, Effects& effects) const {
    const auto has_just_won = [](const dice::RaceView::Racer& racer) {
        return racer.choices && racer.round->standing().result == dice::Result::won;
    };
    const int stars = std::clamp(
        24 / std::max(1, static_cast<int>(std::ranges::count_if(view.racers, has_just_won))), 1, 8);
    for (std::size_t seat = 0; seat < view.racers.size(); ++seat) {
        const dice::RaceView::Racer& racer = view.racers[seat];
        RacerCard* card = cards_[static_cast<qsizetype>(seat)];
        if (racer.choices && std::ranges::any_of(*racer.choices, [](const dice::Action& choice) {
                return !std::holds_alternative<dice::Keep>(choice);
            })) {
            motion.meanwhile(0, duration::flight, [card](qreal progress) {
                card->setTransform(QTransform::fromTranslate(0, -18 * arc(progress)));
            });
        }
        if (has_just_won(racer)) {
            effects.burst(motion, 0, card->mapToScene(card->box().center()),
                          {"shell/art/star", stars, 44, 130});
        }
    }
    motion.wait(duration::burst);
}

} // namespace parlour::ui
