#include "ui/dice/plan_words.hpp"

namespace parlour::ui {
namespace {

QString reroll_words(const dice::Round& round, const dice::Plan& plan) {
    const int sides = round.board().sides.at(plan.reroll.value_or(0));
    int wins = 0;
    int losses = 0;
    for (int face = 1; face <= sides; ++face) {
        const dice::Result result = dice::verdict_on(dice::after(round, plan, face));
        wins += result == dice::Result::won ? 1 : 0;
        losses += result == dice::Result::lost ? 1 : 0;
    }
    QStringList sentences{QObject::tr("The board shows what each face would bring.")};
    if (wins > 0) {
        sentences << QObject::tr("%1 in %2 to win.").arg(wins).arg(sides);
    }
    if (losses > 0) {
        sentences << QObject::tr("%1 in %2 to lose.").arg(losses).arg(sides);
    }
    return sentences.join(' ');
}

} // namespace

QString name_of(const dice::Action& decision, const DieNames& dice) {
    if (const auto* reroll = std::get_if<dice::Reroll>(&decision)) {
        return QObject::tr("Reroll %1").arg(dice.words.at(reroll->die));
    }
    if (const auto* trick = std::get_if<dice::Trick>(&decision)) {
        const std::array names{trick->by > 0 ? QObject::tr("Nudge %1 up") : QObject::tr("Nudge %1 down"),
                               QObject::tr("Flip %1"), QObject::tr("Match %1")};
        return names.at(static_cast<std::size_t>(trick->kind)).arg(dice.words.at(trick->die));
    }
    return std::holds_alternative<dice::Swap>(decision) ? QObject::tr("Swap") : QObject::tr("Keep");
}

QString name_of(const dice::Plan& plan, const DieNames& dice) {
    QStringList names;
    for (auto change = plan.changes.begin(); change != plan.changes.end();) {
        const auto next = std::find_if(change, plan.changes.end(),
                                       [&](const dice::Action& other) { return other != *change; });
        names << name_of(*change, dice) +
                     (next - change > 1 ? QString(" ×%1").arg(next - change) : QString());
        change = next;
    }
    if (plan.reroll) {
        names << name_of(dice::Reroll{*plan.reroll}, dice);
    }
    return names.isEmpty() ? QObject::tr("Keep") : names.join(", ");
}

PlanWords words_for(const SoloGame& game, const dice::Round& round, const dice::Plan& plan,
                    const dice::Solution* solution) {
    const QString heading = plan.cost() == 0 ? QObject::tr("Keep, and spend no token")
                                             : QObject::tr("%n tokens", nullptr, plan.cost()) + ": " +
                                                   name_of(plan, game.words.die_names(round));
    if (plan.reroll) {
        return {heading, reroll_words(round, plan)};
    }
    const dice::Round then = dice::after(round, plan);
    const QString outcome = game.words.foretell(round, then);
    if (then.standing().over()) {
        return {heading, outcome};
    }
    if (solution != nullptr && dice::dooms(round, *solution, plan)) {
        return {heading, outcome + ' ' + QObject::tr("After that, no dice can win.")};
    }

    return {heading, outcome, game.words.outlook(then)};
}

QString reason_words(const SoloGame& game, const dice::Round& round, const dice::Advice& advice) {
    using dice::Reason;
    const Reason& reason = advice.reason;
    const QString other = name_of(advice.worse, game.words.die_names(round));
    switch (reason.kind) {
    case Reason::as_good: return QObject::tr("“%1” is just as good.").arg(other);
    case Reason::wins: return QObject::tr("It wins the round at once.");
    case Reason::escapes: return QObject::tr("“%1” loses the round at once.").arg(other);
    case Reason::saves_tokens:
        return (reason.other > 0
                    ? QObject::tr("“%1” gains a little now, but leaves fewer tokens to mend a worse throw.")
                    : QObject::tr("“%1” gains nothing now, and leaves fewer tokens to mend a bad throw."))
            .arg(other);
    case Reason::reroll_wins:
        return QObject::tr("%1 of the die’s %2 faces let you win at once.").arg(reason.own).arg(reason.of);
    case Reason::reroll_improves:
        return QObject::tr("%1 of the die’s %2 faces do better than “%3”.")
            .arg(reason.own)
            .arg(reason.of)
            .arg(other);
    case Reason::beats_reroll:
        return QObject::tr("“%1” costs a token, and %2 of the die’s %3 faces leave you worse off.")
            .arg(other)
            .arg(reason.own)
            .arg(reason.of);
    case Reason::better_later:
        return QObject::tr("It leaves you better placed for the throws that follow than “%1” does.")
            .arg(other);
    default: return game.words.reason(reason);
    }
}

QString earned_words(int tokens) {
    return tokens > 0 ? QObject::tr("You earn %n tokens.", nullptr, tokens) : QString();
}

} // namespace parlour::ui
