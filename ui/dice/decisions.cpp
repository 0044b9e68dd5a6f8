#include "ui/dice/decisions.hpp"

#include "ui/dice/odds_words.hpp"

namespace parlour::ui {

std::vector<Decision> decisions_for(const SoloGame& game, const dice::Round& round) {
    const dice::Standing standing = round.standing();
    const DiceLook look = game.words.dice(round);
    std::vector<Decision> all;
    const auto add = [&](const dice::Action& action, const QString& id, int key) {
        Decision& decision =
            all.emplace_back(Decision{action, id, key, name_of(action, look), round.offers(action)});
        if (!decision.allowed) {
            return;
        }
        if (const auto* reroll = std::get_if<dice::Reroll>(&action)) {
            const dice::Stakes stakes = dice::stakes_of(round, dice::rerolls_of(standing, reroll->die));
            decision.outcome = stakes.wins > 0
                                   ? QObject::tr("%1 in %2 to win").arg(stakes.wins).arg(stakes.throws)
                                   : QString();
            return;
        }
        const bool paid = !std::holds_alternative<dice::Keep>(action);
        decision.dice = dice::dice_after(action, standing.tray.dice, standing.sides);
        decision.outcome = game.words.foretell(round, decision.dice, paid);
        decision.result = round.result_of(decision.dice, paid);
        // A star would tempt the player to pay for a win that is theirs for nothing.
        if (paid && decision.result == dice::Result::won && all.front().result == dice::Result::won) {
            decision.result = dice::Result::playing;
        }
    };
    add(dice::Keep{}, "keep", shortcut::next);
    add(dice::Reroll{0}, "reroll 1", dice_key::first_reroll);
    add(dice::Reroll{1}, "reroll 2", dice_key::first_reroll + 1);
    add(dice::Swap{}, "swap", dice_key::swap);
    for (std::size_t index = 0; const dice::Trick& trick : dice::every_trick) {
        if (standing.tray.tricks.has(trick.kind)) {
            add(trick, QString("trick %1 %2").arg(trick.die + 1).arg((index % 4) + 1),
                dice_key::tricks.at(index));
        }
        ++index;
    }
    return all;
}

} // namespace parlour::ui
