#pragma once

#include "ui/dice/solo_game.hpp"

namespace parlour::ui {

QString name_of(const dice::Action& decision, const DieNames& dice);
/// "Swap, Nudge Cat up", or "Keep".
QString name_of(const dice::Plan& plan, const DieNames& dice);

/// A plan for a waiting throw, in words.
struct PlanWords {
    /// With its cost.
    QString heading;
    QString outcome;
    /// What the next throw could bring.
    QString outlook = {};
};
/// The `solution` is null until it has been worked out.
PlanWords words_for(const SoloGame& game, const dice::Round& round, const dice::Plan& plan,
                    const dice::Solution* solution);

/// One sentence, which takes the better plan as "it".
QString reason_words(const SoloGame& game, const dice::Round& round, const dice::Advice& advice);

/// Empty for none.
QString earned_words(int tokens);

} // namespace parlour::ui
