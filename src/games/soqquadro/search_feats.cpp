#include "games/soqquadro/search_feats.hpp"

namespace parlour::soqquadro {

party::Feats search_feats(const Setup& setup, const State& state, std::span<const Action> actions,
                          const FindTimer& timer, SeatId id) {
    const Seat& seat = state.seats[id];
    const auto longest =
        static_cast<int>(std::chrono::floor<std::chrono::seconds>(timer.slowest(id)).count());
    party::Feats feats{{feat::long_search, longest >= 30 ? longest : 0},
                       {feat::discards, seat.discards},
                       {feat::tidy, seat.found.empty() ? 1 : 0}};
    for (const Find& find : seat.found) {
        feats[feat::tall_tales] += find.rejected ? 1 : 0;
        feats[feat::red_finds] += !find.rejected && setup.cards[find.card].deck == Deck::red ? 1 : 0;
    }
    for (const Action& action : actions) {
        const auto* win = std::get_if<WinChallenge>(&action);
        feats[feat::challenges] += win != nullptr && win->seat == id ? 1 : 0;
    }
    std::erase_if(feats, [](const auto& feat) { return feat.second == 0; });
    return feats;
}

} // namespace parlour::soqquadro
