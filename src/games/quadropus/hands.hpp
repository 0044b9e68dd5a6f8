#pragma once

#include "engine/rules.hpp"

/// Symbols, hands and swaps: all that one round is made of.
namespace parlour::quadropus {

enum class Symbol : std::uint8_t { shield, spell, sword, talisman };
inline constexpr std::array all_symbols{Symbol::shield, Symbol::spell, Symbol::sword, Symbol::talisman};

/// Which symbol beats which.
enum class Chart : std::uint8_t { classic, balanced };

inline constexpr std::size_t hand_count = 4;
/// Upper right, upper left, lower right, lower left.
using Hands = std::array<Symbol, hand_count>;

using Pair = std::array<std::size_t, 2>;
/// The hands that a team exchanges. Empty is a pass.
using Pairs = std::vector<Pair>;

/// The 256 ways to show four hands are numbered, so that tables can be indexed by them.
inline constexpr std::size_t opening_count = 256;
Hands opening(std::size_t number);
std::size_t number_of(const Hands& hands);

bool beats(Chart chart, Symbol one, Symbol other);
int hands_won(Chart chart, const Hands& own, const Hands& other);
/// +1, 0 or -1 for `first`.
int round_score(Chart chart, const Hands& first, const Hands& second);

bool any_tie(const Hands& one, const Hands& other);
/// Why these pairs may not be exchanged after this reveal.
Refusal swap_refusal(const Hands& one, const Hands& other, const Pairs& pairs);
/// The pass, the six single exchanges and the three double ones.
const std::vector<Pairs>& all_swaps();
/// The legal swaps that each leave `own` with different hands, the pass first.
std::vector<const Pairs*> distinct_swaps(const Hands& own, const Hands& other);
Hands swapped(Hands hands, const Pairs& pairs);

} // namespace parlour::quadropus
