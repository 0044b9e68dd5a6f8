#pragma once

#include "games/soqquadro/state.hpp"

namespace parlour::soqquadro {

/// The cards that somebody can read. What is empty is as the table has it.
struct CardChoice {
    /// A built-in set's name, or the id of one of the host's own.
    std::string set;
    std::string language;

    bool operator==(const CardChoice&) const = default;
};

/// Gives the cards of a set in a language.
using CardSource = std::function<Cards(const CardChoice&)>;

/// Gives `setup` the cards of the table and of each of its seats. If they cannot all read the table's,
/// challenges use picture cards.
void deal_sets(Setup& setup, const CardChoice& table, std::span<const CardChoice> seats,
               const CardSource& source);

} // namespace parlour::soqquadro
