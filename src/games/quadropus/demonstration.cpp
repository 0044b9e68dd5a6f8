#include "games/quadropus/demonstration.hpp"

#include "games/quadropus/table.hpp"

namespace parlour::quadropus {

party::Script demonstration(const party::Cast& cast) {
    using namespace std::chrono_literals;
    using enum Symbol;
    using Moves = std::vector<party::Script::Move>;
    const auto give = [](party::Instant::Span at, const Command& order) {
        return party::move_at<Table>(at, order);
    };
    const auto show = [&](Moves& moves, Team team, const Hands& hands, party::Instant::Span gap) {
        for (const Symbol symbol : hands) {
            moves.push_back(give(gap * std::ssize(moves), command::Choose{team, symbol}));
        }
    };

    party::Seating seating = empty_seating(cast.roster);
    for (std::size_t seat = 0; seat < seat_count; ++seat) {
        seating.sit(cast.guests.at(seat), seat);
    }
    const Setup setup = cast.waiting.game.empty() ? Setup() : Session<Rules>::open(cast.waiting).setup();
    // A referee's table hides no hand. The match must outlast the two rounds.
    party::Script script{new_match({std::max(setup.rounds_to_win, Setup().rounds_to_win), setup.chart}, 0,
                                   Way::referee, seating),
                         {{3200ms}}};
    // Each symbol then comes to lie opposite the one that it beats on either chart.
    show(script.parts.back().moves, Team::green, {sword, shield, talisman, spell}, 600ms);
    for (const Symbol symbol : all_symbols) {
        script.parts.push_back({2700ms, {give(0ms, command::Choose{Team::red, symbol})}});
    }
    script.parts.push_back({3400ms, {give(0ms, command::Next{})}});

    Moves tie;
    show(tie, Team::red, {spell, shield, sword, talisman}, 60ms);
    show(tie, Team::green, {talisman, sword, spell, talisman}, 60ms);
    tie.insert(tie.end(), {give(500ms, command::Next{}), give(2800ms, command::PickHand{Team::red, 3}),
                           give(3400ms, command::PickHand{Team::red, 2}), give(4000ms, command::Next{})});
    script.parts.push_back({6600ms, tie});
    return script;
}

} // namespace parlour::quadropus
