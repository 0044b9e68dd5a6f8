#include "party/evening/evening.hpp"

#include "engine/limits.hpp"

#include <numeric>
#include <sstream>

namespace parlour::party {
namespace {

std::string round_id(const ProgrammeItem& act) {
    std::ostringstream id;
    id << std::hex << act.seed << "0" << act.bouts.size();
    return id.str();
}

} // namespace

int ProgrammeGame::minutes_for(std::size_t guests) const {
    return format.minutes *
           (format.kind == Format::tournament ? static_cast<int>(pairs_among(guests)) - 1 : 1);
}

Bracket ProgrammeItem::bracket() const {
    Bracket tree(sides.size());
    for (const Bout& bout : bouts) {
        if (const std::optional<std::size_t> match = tree.next_match(); match && bout.over) {
            tree.decide(*match, bout.second_won);
        }
    }
    return tree;
}

bool ProgrammeItem::is_done() const {
    if (bouts.empty() || !bouts.back().over) {
        return false;
    }
    return format.kind != Format::tournament || !bracket().next_match();
}

std::vector<int> ProgrammeItem::prizes(int for_a_win) const {
    std::vector<int> places(format.kind == Format::tournament ? 1 : sides.size());
    std::iota(places.begin(), places.end(), 1);
    std::vector<int> points(places.size());
    std::ranges::transform(places, points.begin(), [&](int place) {
        return (doubled ? 2 : 1) * points_for_place(for_a_win, place, places);
    });
    return points;
}

Sides sides_to_play(const ProgrammeItem& act) {
    if (act.format.kind != Format::tournament) {
        return act.sides;
    }
    const Bracket tree = act.bracket();
    Sides two;
    if (const std::optional<std::size_t> match = tree.next_match()) {
        for (const std::size_t node : {2 * *match, (2 * *match) + 1}) {
            two.push_back(act.sides.at(tree.at(node).value_or(0)));
        }
    }
    return two;
}

std::optional<std::size_t> Evening::current() const {
    const auto act = std::ranges::find_if(
        programme_, [](const ProgrammeItem& planned) { return !planned.skipped && !planned.is_done(); });
    return act == programme_.end() || finished_ ? std::nullopt
                                                : std::optional<std::size_t>(act - programme_.begin());
}

std::optional<ProgrammeItem> Evening::upcoming(const DrawBasis& form) const {
    const std::optional<std::size_t> index = current();
    if (!index || here_.size() < fewest_guests) {
        return std::nullopt;
    }
    ProgrammeItem act = programme_[*index];
    if (!act.has_begun()) {
        act.sides = draw_sides(act.format, here_, form, act.seed);
    }
    for (std::vector<GuestId>& side : act.sides) {
        if (const Sides own = still_here({side}); !own.front().empty()) {
            side = own.front();
        }
    }
    return act;
}

std::optional<Fixture> Evening::begin(const DrawBasis& form) {
    const std::optional<ProgrammeItem> drawn = upcoming(form);
    if (!drawn) {
        return std::nullopt;
    }
    confirm_walkovers();
    ProgrammeItem& act = programme_.at(current().value_or(0));
    act.sides = act.has_begun() ? act.sides : drawn->sides;
    if (!act.is_under_way()) {
        act.bouts.push_back({round_id(act)});
    }
    return under_way(act.bouts.back().round);
}

std::optional<Fixture> Evening::under_way(const std::string& round) const {
    const auto act = std::ranges::find_if(programme_, [&](const ProgrammeItem& any) {
        return any.is_under_way() && any.bouts.back().round == round;
    });
    if (act == programme_.end() || finished_) {
        return std::nullopt;
    }
    return Fixture{act->game, round, still_here(sides_to_play(*act)),
                   (act->seed + act->bouts.size()) % limits::seed};
}

bool Evening::has_round(const std::string& round) const {
    return !round.empty() && std::ranges::any_of(programme_, [&](const ProgrammeItem& act) {
        return std::ranges::count(act.bouts, round, &ProgrammeItem::Bout::round) > 0;
    });
}

bool Evening::has_dropped(const std::string& round) const {
    return std::ranges::count(dropped_, round) > 0 ||
           (finished_ && std::ranges::any_of(programme_, [&](const ProgrammeItem& act) {
                return act.is_under_way() && act.bouts.back().round == round;
            }));
}

void Evening::drop(const std::string& round) {
    dropped_.insert(dropped_.begin(), round);
    dropped_.resize(std::min(dropped_.size(), most_dropped));
}

void Evening::finish() {
    confirm_walkovers();
    finished_ = true;
    ceremony = {};
}

void Evening::take(Result& result) {
    if (has_dropped(result.round)) {
        return;
    }
    take_walkovers_back();
    for (ProgrammeItem& act : programme_) {
        const auto bout = std::ranges::find(act.bouts, result.round, &ProgrammeItem::Bout::round);
        if (bout == act.bouts.end() || result.players.empty()) {
            continue;
        }
        if (!std::exchange(bout->over, true)) {
            bout->second_won = !result.players.front().won;
        }

        if (act.format.kind == Format::tournament) {
            ProgrammeItem before = act;
            before.bouts.resize(static_cast<std::size_t>(bout - act.bouts.begin()));
            const Bracket tree = before.bracket();
            const bool after_bye =
                tree.is_bye((2 * tree.next_match().value_or(1)) + (bout->second_won ? 1 : 0));
            for (Result::Player& player : result.players) {
                player.points = player.won && after_bye ? std::optional(2 * result.points) : player.points;
            }
        }
        for (Result::Player& player : act.doubled ? std::span(result.players) : std::span<Result::Player>()) {
            player.points = 2 * player.points.value_or(player.won ? result.points : 0);
        }
    }
    reckon();
}

void Evening::replace(const std::string& round, const std::string& by) {
    for (ProgrammeItem& act : programme_) {
        if (act.is_under_way() && act.bouts.back().round == round) {
            act.bouts.back().round = by;
            drop(round);
        }
    }
}

void Evening::withdraw(const std::string& round) {
    take_walkovers_back();
    for (ProgrammeItem& act : programme_) {
        if (!finished_ && !round.empty() && !act.bouts.empty() && act.bouts.back().round == round) {
            act.bouts.back().over = false;
        }
    }
    reckon();
}

} // namespace parlour::party
