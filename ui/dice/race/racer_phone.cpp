#include "ui/dice/race/racer_phone.hpp"

#include "ui/dice/marks.hpp"
#include "ui/dice/odds_words.hpp"

namespace parlour::ui {
namespace {

using Decide = std::function<void(const dice::Action&)>;

QString reroll_words(const party::SoloRound& round, const DiceLook& dice, std::size_t die) {
    const party::Stakes stakes = party::stakes_of(round, party::rerolls_of(round.standing(), die));
    QString name = name_of(dice::Reroll{die}, dice);
    if (stakes.wins == 0 && stakes.losses == 0) {
        return name;
    }
    return name + '\n' +
           (stakes.wins > 0 ? QObject::tr("%1 in %2 to win").arg(stakes.wins)
                            : QObject::tr("%1 in %2 to lose").arg(stakes.losses))
               .arg(stakes.throws);
}

/// A row for each die. Each button names the side that it turns the die to.
PhoneView::Row trick_row(const party::SoloRound& round, const DiceLook& dice, std::size_t die,
                         const Decide& decide) {
    const party::Standing standing = round.standing();
    const std::array names{QString("−1"), QString("+1"), QObject::tr("Flip"), QObject::tr("Match")};
    PhoneView::Row row{.size = PhoneView::Row::small, .label = dice.at(die).name};
    for (std::size_t index = 0; index < names.size(); ++index) {
        const dice::Reroll trick = dice::every_trick.at((die * names.size()) + index);
        if (!trick.trick || !standing.tray.tricks.has(*trick.trick)) {
            continue;
        }
        PhoneView::Button& button = row.buttons.emplace_back(
            PhoneView::Button{QString("trick %1 %2").arg(die + 1).arg(index + 1), names.at(index)});
        if (decide && round.offers(trick)) {
            const dice::Dice after = dice::dice_after(trick, standing.tray.dice, standing.sides);
            const dice::Result result = round.result_of_changed(after);
            button.text += QString(" → %1").arg(after.at(die));
            button.action = [decide, trick] { decide(trick); };
            button.colour = result == dice::Result::playing ? QColor() : colour_of(result);
        }
    }
    return row;
}

/// The same rows at every moment, so that nothing moves under a thumb.
std::vector<PhoneView::Row> decision_rows(const SoloGame& game, const party::SoloRound& round, bool deciding,
                                          const Decide& decide) {
    const DiceLook dice = game.words.dice(round);
    const auto button = [&](const QString& id, const dice::Action& decision, const QColor& colour) {
        const bool offered = deciding && round.offers(decision);
        return PhoneView::Button{id, name_of(decision, dice),
                                 offered ? Callback([decide, decision] { decide(decision); }) : Callback(),
                                 colour};
    };
    std::vector<PhoneView::Row> rows{
        {.buttons = {button("keep", dice::Keep{},
                            party::is_keeping_fatal(round) ? theme::red : theme::brass)}},
        {.buttons = {button("swap", dice::Swap{}, theme::focus)}},
        {.buttons = {button("reroll 1", dice::Reroll{0}, {}), button("reroll 2", dice::Reroll{1}, {})}}};
    if (deciding) {
        for (const Prospect& prospect : game.words.prospects(round)) {
            rows.at(prospect.swapped ? 1 : 0).buttons[0].text += ": " + prospect.words;
        }
        for (std::size_t die = 0; die < dice.size(); ++die) {
            rows[2].buttons[die].text = reroll_words(round, dice, die);
        }
    }
    if (round.standing().tray.tricks.empty()) {
        return rows;
    }
    // Five rows would not fit a small phone.
    rows[0].buttons.push_back(rows[1].buttons[0]);
    rows.erase(rows.begin() + 1);
    for (std::size_t die = 0; die < dice.size(); ++die) {
        rows.push_back(trick_row(round, dice, die, deciding ? decide : Decide()));
    }
    return rows;
}

QString racer_message(const party::RaceView& view, const party::RaceView::Racer& racer) {
    const party::Standing standing = racer.round->standing();
    if (view.paused) {
        return QObject::tr("Paused");
    }
    if (racer.deciding) {
        return QObject::tr("Your choice. Tokens: %1").arg(standing.tray.tokens);
    }
    if (standing.over()) {
        return turn_words(standing);
    }
    if (view.phase == party::RaceView::Phase::ready) {
        return QObject::tr("Watch the dice. Tokens: %1").arg(standing.tray.tokens);
    }
    return QObject::tr("Waiting for the others…");
}

} // namespace

PhoneView racer_phone_view(const SoloGame& game, const party::RaceTable& table, const party::RaceView& view,
                           std::size_t seat, const Decide& decide) {
    const party::RaceView::Racer& racer = view.racers.at(seat);
    if (racer.round == nullptr) {
        return {.moment = "late", .message = QObject::tr("You race from the next heat.") + '\n' + game.aim()};
    }
    const QString points =
        QObject::tr("place %1 of %2, points: %3").arg(racer.place).arg(view.racers.size()).arg(racer.points);
    if (view.phase >= party::RaceView::Phase::heat_over) {
        return {.moment = "result",
                .message = race_status(table, view),
                .standings = {{QObject::tr("You"), theme::brass, points}}};
    }
    const party::SoloRound& round = *racer.round;
    const bool deciding = racer.deciding && !view.paused;
    const bool timed = deciding && view.seconds_left &&
                       (view.phase == party::RaceView::Phase::secret || view.at_keyboard == seat);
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
