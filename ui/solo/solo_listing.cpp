#include "ui/solo/solo_listing.hpp"

#include "ui/solo/story_card.hpp"

namespace parlour::ui {

QString turn_words(const party::Standing& standing) {
    const int turn = standing.turns + (standing.tray.waiting ? 1 : 0);
    return standing.actions == 0 ? QObject::tr("Ready to start")
                                 : QObject::tr("Turn %1").arg(std::max(1, turn));
}

QString solo_best_words(const std::string& way, int merit) {
    const std::map<std::string, QString> ways{
        {"classic", QObject::tr("Classic")}, {"tactics", QObject::tr("Tactics")},
        {"tour", QObject::tr("Tour")},       {"daily", QObject::tr("Daily round")},
        {"contest", QObject::tr("Contest")}, {"house", QObject::tr("House rules")}};
    const QString turns = counted(-merit, QObject::tr("1 turn"), QObject::tr("%1 turns"));
    return ways.contains(way) ? QString("%1 (%2)").arg(turns, ways.at(way)) : turns;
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
