#pragma once

#include "ui/games/quadropus/names.hpp"
#include "ui/party/rulebook.hpp"

namespace parlour::ui::quadropus {

QString name_of(Team team);
QString name_of(Symbol symbol);
QString name_of(Way way);
QString description_of(Way way);
QString hand_name(std::size_t hand);
/// "beats Sword and Talisman".
QString prey_of(rules::Chart chart, Symbol symbol);
/// "Spell beats Sword", or why nobody scores.
QString verdict(rules::Chart chart, Symbol red, Symbol green);
/// "Spell meets Sword", from one team's side.
QString meeting_words(Symbol own, Symbol other);
QString swap_words(const rules::Pairs& pairs);

struct SwapAdvice {
    QString state;
    QString hint;
};
/// Where a team stands in the swap step and what it can do next, on the laptop.
SwapAdvice swap_advice(const TableView& view, Team team);
/// The same on one of its phones.
QString swap_advice_for_phone(const TableView& view, Team team);

struct Prompt {
    QString message;
    QString button;
};
/// What to do now, and what Space does.
Prompt prompt_for(const TableView& view);

Rulebook rulebook();

} // namespace parlour::ui::quadropus
