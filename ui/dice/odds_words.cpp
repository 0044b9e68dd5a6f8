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
