#include "ui/dice/odds_words.hpp"

#include <cmath>

namespace parlour::ui {
QString worth(dice::Goal goal, double value) {
    if (goal == dice::Goal::win) {
        return percent(value);
    }
    return std::isfinite(value) ? difference(goal, value) : QObject::tr("endless");
}

QString difference(dice::Goal goal, double amount) {
    return goal == dice::Goal::win ? with_percent_sign(one_decimal(std::abs(amount) * 100))
                                   : QObject::tr("%1 turns").arg(one_decimal(std::abs(amount)));
}

QString name_of(const dice::Action& decision, const DiceLook& dice) {
    if (const auto* reroll = std::get_if<dice::Reroll>(&decision)) {
        return QObject::tr("Reroll %1").arg(dice.at(reroll->die).name);
    }
    if (const auto* trick = std::get_if<dice::Trick>(&decision)) {
        const std::array names{trick->by > 0 ? QObject::tr("Nudge %1 up") : QObject::tr("Nudge %1 down"),
                               QObject::tr("Flip %1"), QObject::tr("Match %1")};
        return names.at(static_cast<std::size_t>(trick->kind)).arg(dice.at(trick->die).name);
    }
    return std::holds_alternative<dice::Swap>(decision) ? QObject::tr("Swap") : QObject::tr("Keep");
}

QString hint(dice::Goal goal, const std::vector<dice::Appraisal>& choices, const DiceLook& dice) {
    const dice::Appraisal& best = choices.at(0);
    const dice::Appraisal& second = choices.at(1);
    const QString lead = difference(goal, best.value - second.value);
    const QString named =
        (goal == dice::Goal::win ? QObject::tr("Best: %1 (%2 to win)") : QObject::tr("Best: %1 (%2)"))
            .arg(name_of(best.action, dice), worth(goal, best.value));
    const QString other = name_of(second.action, dice);
    if (lead != difference(goal, 0)) {
        return named + '\n' + QObject::tr("%1 better than %2.").arg(lead, other);
    }
    return named + '\n' +
           (std::holds_alternative<dice::Keep>(best.action) ? QObject::tr("A token would gain nothing.")
                                                            : QObject::tr("%1 is as good.").arg(other));
}

QString praise(const dice::Judgement& judgement) {
    return judgement.best == judgement.decisions ? QObject::tr("Perfectly played! Only the dice beat you.")
                                                 : QObject::tr("Well played! Your choices cost only %1.")
                                                       .arg(difference(dice::Goal::win, judgement.cost));
}

QString days_running(int days) {
    return QObject::tr("%n days running", nullptr, days);
}

QString too_large_for_odds() {
    return QObject::tr("This game is too large for exact odds, so it is played without them.");
}

} // namespace parlour::ui
