#include "party/evening/bets.hpp"

#include "engine/limits.hpp"

#include <algorithm>
#include <set>

namespace parlour::party {
namespace {

/// Ten roomfuls, for guests who come and go.
constexpr std::size_t most_bets = 240;

} // namespace

Bets Bets::read(const Field& field, std::size_t sides) {
    Bets bets;
    if (!field.set() || sides == 0) {
        return bets;
    }
    bets.closed = field["closed"].boolean_or(false);
    for (const Field& bet : field["placed"].items()) {
        bets.place(static_cast<GuestId>(bet["guest"].large_integer(0, limits::seed)),
                   static_cast<std::size_t>(bet["side"].integer(0, static_cast<int>(sides) - 1)));
    }
    return bets;
}

Json Bets::write() const {
    Json placed = Json::array();
    for (const Bet& bet : placed_) {
        placed.insert(placed.begin(), Json{{"guest", bet.guest}, {"side", bet.side}});
    }
    return {{"closed", closed}, {"placed", placed}};
}

void Bets::place(GuestId guest, std::size_t side) {
    std::erase_if(placed_, [guest](const Bet& bet) { return bet.guest == guest; });
    placed_.insert(placed_.begin(), {guest, side});
    if (placed_.size() > most_bets) {
        placed_.pop_back();
    }
}

std::optional<std::size_t> Bets::side_of(GuestId guest, const Roster& roster) const {
    const auto own =
        std::ranges::find_if(placed_, [&](const Bet& bet) { return roster.same(bet.guest, guest); });
    return own == placed_.end() ? std::nullopt : std::optional(own->side);
}

std::vector<GuestId> Bets::backers_of(std::size_t side, const Roster& roster) const {
    std::vector<GuestId> backers;
    std::set<GuestId> seen{GuestId::nobody};
    for (const Bet& bet : placed_) {
        if (seen.insert(roster.listed_id(bet.guest)).second && bet.side == side) {
            backers.push_back(bet.guest);
        }
    }
    return backers;
}

} // namespace parlour::party
