#include "ui/table/solo/solo_listing.hpp"

#include "ui/table/solo/story_card.hpp"

namespace parlour::ui {

std::string die_key(std::string_view game, std::size_t die, int sides) {
    return std::string(game) + '.' + std::to_string(die) + ".d" + std::to_string(sides);
}

std::optional<Outcome> solo_outcome(SoloGame& game, const Record& record) {
    game.open(record);
    const Standing standing = game.standing();
    if (!standing.over()) {
        return std::nullopt;
    }
    const Occasion occasion = Occasion::of(record);
    const bool won = standing.result == solo::Result::won;
    Outcome outcome{.players = {{occasion.guest, won}},
                    .stage = occasion.stage,
                    .stars = solo::stars(won, occasion.helped, occasion.judgement)};
    if (won && !occasion.helped) {
        outcome.players[0].merit = -standing.turns;
    }
    if (occasion.judgement && !occasion.helped) {
        outcome.choices = {occasion.judgement->decisions, occasion.judgement->best};
    }
    const DiceLook dice = game.dice_look();
    const solo::DiceTally thrown = solo::tally(game.history().actions, {dice[0].sides, dice[1].sides});
    for (std::size_t die = 0; die < dice.size(); ++die) {
        outcome.dice[die_key(record.game, die, dice[die].sides)] = thrown[die];
    }
    return outcome;
}

std::vector<Rule> solo_table_rules() {
    return {
        {key_picture(Qt::Key_D), QObject::tr("Your own dice"),
         QObject::tr("Prefer real dice? Press D, then click or type what you threw."), QString()},
        {key_picture(Qt::Key_T), QObject::tr("Want a say?"),
         QObject::tr("T switches to Tactics, with tokens that change a throw. M has a tour and contests."),
         QString()},
        {key_picture(Qt::Key_O), QObject::tr("House rules"),
         QObject::tr("Options has other ways to play, and the animation speed. Your round is always saved."),
         QString()}};
}

RulePage tactics_page() {
    const auto badge = [](bool swapped) -> Artist {
        return [swapped](QPainter& painter, const QRectF& box) {
            draw_badge(painter, square_at(box.center(), box.height() * 0.6), swapped);
        };
    };
    return {
        QObject::tr("Tactics, and more ways to play"),
        QObject::tr("While you have tokens, each throw waits for your decision."),
        {{badge(false), QObject::tr("Keep"),
          QObject::tr("Space plays the throw as it is, for free. Brass discs show where it leads.")},
         {badge(true), QObject::tr("Swap"),
          QObject::tr("One token trades the two numbers. Blue tiles show where that leads.")},
         {art("shell/art/tactics"), QObject::tr("Reroll"),
          QObject::tr("One token throws one die again. A thrown die is never taken back.")},
         {art("shell/art/hint"), QObject::tr("Hint and take back"),
          QObject::tr("H names the best choice. U undoes a keep or a swap. Both mark the round as helped.")},
         {art("shell/art/tour"), QObject::tr("The tour"),
          QObject::tr("Twelve stages, under More. A win earns one star, and good choices earn two.")},
         {art("shell/art/contest"), QObject::tr("Daily round and contest"),
          QObject::tr("Also under More: everyone gets the same dice, so choices decide.")}}};
}

} // namespace parlour::ui
