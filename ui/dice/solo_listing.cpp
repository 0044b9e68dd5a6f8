#include "ui/dice/solo_listing.hpp"

#include "ui/dice/marks.hpp"

namespace parlour::ui {

QString turn_words(const dice::Standing& standing) {
    if (standing.over()) {
        return standing.result == dice::Result::won
                   ? QObject::tr("Won in %n turns", nullptr, standing.turns)
                   : QObject::tr("Lost in %n turns", nullptr, standing.turns);
    }
    const int turn = standing.turns + (standing.tray.waiting ? 1 : 0);
    return standing.actions == 0 ? QObject::tr("Ready to start")
                                 : QObject::tr("Turn %1").arg(std::max(1, turn));
}

RulePage with_solo_rules(RulePage page) {
    const std::vector<Rule> shared{
        {key_picture(dice_key::own_dice), QObject::tr("Your own dice"),
         QObject::tr("Prefer real dice? Press D, then click or type what you threw. U takes back a slip."),
         QString()},
        {key_picture(dice_key::tokens), QObject::tr("Want a say?"),
         QObject::tr(
             "Between rounds, T switches on tokens, which change a throw. The goal gets harder to match."),
         QString()},
        {key_picture(dice_key::options), QObject::tr("House rules"),
         QObject::tr(
             "Options has other rules, the log, codes and the animation speed. Your round is always saved."),
         QString()}};
    std::ranges::copy(shared, std::back_inserter(page.rules));
    return page;
}

RulePage tactics_page() {

    return {
        QObject::tr("Tokens, and more ways to play"),
        QObject::tr("While you have tokens, each throw waits for your decision."),
        {{art("shell/art/classic"), QObject::tr("Keep"),
          QObject::tr("The board shows where the throw leads. K plays it so, for free.")},
         {art("shell/art/token"), QObject::tr("Lit squares"),
          QObject::tr("Tokens swap the dice, or do tricks, to reach them. Point at one or use the arrows, "
                      "then click or press Space.")},
         {art("shell/art/tactics"), QObject::tr("Reroll"),
          QObject::tr(
              "One token throws a die again. Point at the die to see what it may bring, and click it.")},
         {art("shell/art/hint"), QObject::tr("Hint and take back"),
          QObject::tr(
              "H shows the best choice, and says why. U undoes a step. Both mark the round as helped.")},
         {art("shell/art/expedition"), QObject::tr("Expedition"),
          QObject::tr("On the menu: eight rooms, three lives, and a charm for each win.")},
         {art("shell/art/daily"), QObject::tr("Daily round"),
          QObject::tr(
              "Also on the menu: everyone gets the same board and dice, and a grade for their choices.")}}};
}

} // namespace parlour::ui
