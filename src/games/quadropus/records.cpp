#include "games/quadropus/demonstration.hpp"
#include "games/quadropus/equilibrium.hpp"
#include "games/quadropus/match_setup.hpp"

namespace parlour::quadropus {
namespace {

constexpr std::array<std::string_view, 2> chart_names{"classic", "balanced"};
constexpr std::array<std::string_view, 2> action_names{"show", "swap"};
constexpr std::array<std::string_view, 3> phase_names{"show", "swap", "over"};

Hands read_hands(const Field& field) {
    const std::vector<Field> items = field.items();
    if (items.size() != hand_count) {
        field.refuse(Cause::of("expected four symbols, found %1").with(items.size()));
    }
    Hands hands{};
    std::ranges::transform(items, hands.begin(),
                           [](const Field& item) { return item.choice<Symbol>(symbol_names); });
    return hands;
}

Json write_hands(const Hands& hands) {
    Json names = Json::array();
    for (const Symbol symbol : hands) {
        names.push_back(name_of(symbol, symbol_names));
    }
    return names;
}

Pairs read_pairs(const Field& field) {
    const std::vector<Field> items = field.items();
    if (items.size() > hand_count / 2) {
        field.refuse(Cause::of("a team exchanges at most two pairs"));
    }
    Pairs pairs;
    for (const Field& item : items) {
        const std::vector<Field> ends = item.items();
        if (ends.size() != 2) {
            item.refuse(Cause::of("a pair holds two hands"));
        }
        pairs.push_back({static_cast<std::size_t>(ends[0].integer(0, hand_count - 1)),
                         static_cast<std::size_t>(ends[1].integer(0, hand_count - 1))});
    }
    return pairs;
}

Json odds(const Record& record) {
    const auto session = Session<Rules>::open(record);
    const State& state = session.state();
    Json strategy = Json::array();
    if (state.phase == Phase::swap) {
        const SwapPlan plan = solve_swaps(session.setup().chart, *state.hands.red, *state.hands.green);
        for (std::size_t index = 0; index < plan.swaps.size(); ++index) {
            strategy.push_back({{"pairs", *plan.swaps[index]}, {"p", plan.mix[index]}});
        }
    } else if (state.phase == Phase::show) {
        const Mix& mix = Equilibrium::of(session.setup().chart).openings();
        for (std::size_t number = 0; number < opening_count; ++number) {
            strategy.push_back({{"hands", write_hands(opening(number))}, {"p", mix[number]}});
        }
    }
    std::erase_if(strategy.get_ref<Json::array_t&>(), [](const Json& line) { return line["p"] == 0.0; });
    return {{"strategy", strategy}};
}

} // namespace

Setup Rules::read_setup(const Field&, const Field& rules) {
    rules.allow_only({"rounds_to_win", "symbols"});
    const Setup usual;
    return {rules["rounds_to_win"].integer_or(usual.rounds_to_win, 1, 9),
            rules["symbols"].choice_or(usual.chart, chart_names)};
}

void Rules::write_setup(const Setup& setup, Record& record) {
    record.rules = {{"rounds_to_win", setup.rounds_to_win}, {"symbols", name_of(setup.chart, chart_names)}};
}

Action Rules::read_action(const Setup&, const Field& action) {
    const bool show = action["do"].choice(action_names) == 0;
    const auto team = action["team"].choice<Team>(team_names);
    return show ? Action(Show{team, read_hands(action["hands"])}) : Swap{team, read_pairs(action["pairs"])};
}

Json Rules::write_action(const Setup&, const Action& action) {
    if (const auto* show = std::get_if<Show>(&action)) {
        return {
            {"do", "show"}, {"team", name_of(show->team, team_names)}, {"hands", write_hands(show->hands)}};
    }
    const auto& swap = std::get<Swap>(action);
    return {{"do", "swap"}, {"team", name_of(swap.team, team_names)}, {"pairs", swap.pairs}};
}

Json Rules::summary(const Setup& setup, const State& state) {
    Json summary{{"result", state.winner() ? Json(name_of(*state.winner(), team_names)) : Json()},
                 {"phase", name_of(state.phase, phase_names)},
                 {"rounds", {{"red", state.wins.red}, {"green", state.wins.green}}},
                 {"last_round", nullptr}};
    if (!state.rounds.empty()) {
        for (const Team team : both_teams) {
            summary["last_round"][name_of(team, team_names)] =
                state.rounds.back().hands_won(setup.chart, team);
        }
    }
    return summary;
}

Json write_rounds(const std::vector<Round>& rounds) {
    Json written = Json::array();
    for (const Round& round : rounds) {
        Json& line = written.emplace_back();
        for (const Team team : both_teams) {
            line[name_of(team, team_names)] = {{"hands", write_hands(round.shown[team])},
                                               {"pairs", round.swaps[team]}};
        }
    }
    return written;
}

std::vector<Round> read_rounds(const Field& rounds) {
    std::vector<Round> read;
    for (const Field& line : rounds.items()) {
        Round& round = read.emplace_back();
        for (const Team team : both_teams) {
            const Field own = line[name_of(team, team_names)];
            round.shown[team] = read_hands(own["hands"]);
            round.swaps[team] = read_pairs(own["pairs"]);
        }
    }
    return read;
}

GameEntry entry() {
    return {.name = Rules::name,
            .replay = replay<Rules>,
            .odds = odds,
            .table = party::make_table<Table>,
            .start = start_match,
            .party_format = {party::Format::tournament, 5, false, party::Evening::most_guests},
            .party_record = tournament_match,
            .demonstration = demonstration};
}

} // namespace parlour::quadropus
