#include "dice/contest/contest.hpp"

#include "engine/field.hpp"
#include "engine/limits.hpp"

#include <algorithm>
#include <cmath>

namespace parlour::dice {

std::vector<Contest::Rank> Contest::ranking() const {
    const auto merit = [this](const Rank& rank) {
        const Finish& finish = finishes[rank.guest];
        // Costs are compared as they are shown, to a tenth of a point.
        return std::tuple(finish.is_absent(), !finish.won, finish.won ? finish.turns : 0,
                          std::lround(finish.cost * 1000));
    };
    std::vector<Rank> ranks;
    ranks.reserve(finishes.size());
    for (std::size_t guest = 0; guest < finishes.size(); ++guest) {
        ranks.push_back({1, guest});
    }
    std::ranges::stable_sort(ranks, {}, merit);
    for (std::size_t index = 1; index < ranks.size(); ++index) {
        const bool tied = merit(ranks[index]) == merit(ranks[index - 1]);
        ranks[index].place = tied ? ranks[index - 1].place : static_cast<int>(index) + 1;
    }
    return ranks;
}

std::optional<Contest> read_contest(const Json& notes) {
    const Field field = Field(notes)["contest"];
    if (!field.present()) {
        return std::nullopt;
    }
    Contest contest;
    try {
        for (const Field& guest : field["guests"].items()) {
            contest.guests.push_back(guest.text(limits::name_characters));
        }
        for (const Field& finish : field["finishes"].items()) {
            contest.finishes.push_back({finish["won"].boolean_or(false),
                                        finish["turns"].integer(0, limits::actions),
                                        finish["cost"].real_or(0, 0, 1e6)});
        }
    } catch (const Fault&) {
        return std::nullopt;
    }
    const bool whole =
        contest.finishes.size() < contest.guests.size() && std::ssize(contest.guests) <= Contest::most_guests;
    return whole ? std::optional(contest) : std::nullopt;
}

Json write_contest(const Contest& contest) {
    Json finishes = Json::array();
    for (const auto& [won, turns, cost] : contest.finishes) {
        finishes.push_back({{"won", won}, {"turns", turns}, {"cost", cost}});
    }
    return {{"guests", contest.guests}, {"finishes", finishes}};
}

} // namespace parlour::dice
