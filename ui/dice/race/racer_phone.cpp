#include "ui/dice/race/racer_phone.hpp"

#include "ui/dice/marks.hpp"
#include "ui/dice/odds_words.hpp"

namespace parlour::ui {
namespace {

using Decide = std::function<void(const dice::Action&)>;

/// The same rows at every moment, so that nothing moves under a thumb.
std::vector<PhoneView::Row> decision_rows(const SoloGame& game, const dice::Round& round, bool deciding,
                                          const Decide& decide) {
    const bool has_tricks = !round.standing().tray.tricks.empty();
    const DiceLook look = game.words.dice(round);
    // Five rows would not fit a small phone, so with tricks Swap is beside Keep.
    std::vector<PhoneView::Row> rows(3);
    rows.push_back({.size = PhoneView::Row::small, .label = look[0].name});
    rows.push_back({.size = PhoneView::Row::small, .label = look[1].name});
    for (const Decision& decision : decisions_for(game, round)) {
        Offer offer = decision.offer(decide);
        offer.take = deciding ? offer.take : Callback();
        const QString outcome = deciding ? decision.outcome : QString();
        if (const auto* trick = std::get_if<dice::Trick>(&decision.action)) {
            const std::array names{QString(trick->by > 0 ? "+1" : "−1"), QObject::tr("Flip"),
                                   QObject::tr("Match")};
            offer.label = names.at(static_cast<std::size_t>(trick->kind)) +
                          (offer.take ? QString(" → %1").arg(decision.dice.at(trick->die)) : QString());
            offer.colour = offer.take && decision.result != dice::Result::playing ? colour_of(decision.result)
                                                                                  : QColor();
            rows.at(3 + trick->die).buttons.push_back(offer);
        } else if (std::holds_alternative<dice::Reroll>(decision.action)) {
            offer.label += outcome.isEmpty() ? QString() : '\n' + outcome;
            rows[2].buttons.push_back(offer);
        } else {
            const bool keeps = std::holds_alternative<dice::Keep>(decision.action);
            offer.label += outcome.isEmpty() ? QString() : ": " + outcome;
            offer.colour = keeps ? (dice::is_keeping_fatal(round) ? theme::red : theme::brass) : theme::focus;
            rows.at(keeps || has_tricks ? 0 : 1).buttons.push_back(offer);
        }
    }
    std::erase_if(rows, [](const PhoneView::Row& row) { return row.buttons.empty(); });
    return rows;
}

QString racer_message(const dice::RaceView& view, const dice::RaceView::Racer& racer) {
    const dice::Standing standing = racer.round->standing();
    if (view.paused) {
        return QObject::tr("Paused");
    }
    if (racer.deciding) {
        return QObject::tr("Your choice. Tokens: %1").arg(standing.tray.tokens);
    }
    if (standing.over()) {
        return turn_words(standing);
    }
    if (view.phase == dice::RaceView::Phase::ready) {
        return QObject::tr("Watch the dice. Tokens: %1").arg(standing.tray.tokens);
    }
    return QObject::tr("Waiting for the others…");
}

} // namespace

PhoneView racer_phone_view(const SoloGame& game, const dice::RaceView& view, std::size_t seat,
                           const Decide& decide) {
    const dice::RaceView::Racer& racer = view.racers.at(seat);
    if (!racer.round) {
        return {.moment = "late", .message = QObject::tr("You race from the next heat.") + '\n' + game.aim()};
    }
    const QString points =
        QObject::tr("place %1 of %2, points: %3").arg(racer.place).arg(view.racers.size()).arg(racer.points);
    if (view.phase >= dice::RaceView::Phase::heat_over) {
        return {.moment = "result",
                .message = race_status(view),
                .standings = {{QObject::tr("You"), theme::brass, points}}};
    }
    const dice::Round& round = *racer.round;
    const bool deciding = racer.deciding && !view.paused;
    const bool timed = deciding && view.seconds_left &&
                       (view.phase == dice::RaceView::Phase::secret || view.at_keyboard == seat);
    return {.moment = QString("%1 %2 %3")
                          .arg(view.heat)
                          .arg(round.standing().actions)
                          .arg(deciding ? "deciding" : "waiting"),
            .message = racer_message(view, racer),
            .sand = timed ? std::optional(PhoneView::Sand{*view.seconds_left, view.countdown}) : std::nullopt,
            .rows = decision_rows(game, round, deciding, decide),
            .standings = {{QObject::tr("Heat %1 of %2").arg(view.heat).arg(view.heats), theme::brass,
                           game.words.brief(round).standing}},
            .sketch = game.sketch(round)};
}

} // namespace parlour::ui
