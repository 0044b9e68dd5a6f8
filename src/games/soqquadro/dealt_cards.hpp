#pragma once

#include "games/soqquadro/state.hpp"
#include "party/store.hpp"

#include <unordered_map>

namespace parlour::soqquadro {

/// Which cards this laptop has dealt, and in what order of games, so that the others can come first.
class DealtCards {
public:
    static constexpr auto file_name = "dealt.json";
    /// Older ones are as good as new.
    static constexpr std::size_t most_remembered = 5'000;

    explicit DealtCards(party::Store& store);

    /// Those of `among` that were dealt least lately.
    std::vector<CardId> freshest(const Cards& cards, const std::vector<CardId>& among) const;
    void note(const Card& card);
    void save(party::Store& store);

private:
    /// By a card's identity, the number of the last game that had it, from 1.
    std::unordered_map<std::string, int> games_;
    int this_game_ = 1;
    bool is_saved_ = true;
};

} // namespace parlour::soqquadro
