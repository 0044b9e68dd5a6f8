#include "dice/race/race_notes.hpp"

#include "dice/table/solo_table.hpp"

#include <algorithm>
#include <cmath>

namespace parlour::dice {
namespace {

constexpr std::array<std::string_view, 3> robot_names{"easy", "fair", "perfect"};

RaceNotes::Entrant read_entrant(const Field& notes) {
    const int decisions = notes["decisions"].integer_or(0, 0, limits::actions);
    return {notes["robot"].set() ? std::optional(notes["robot"].choice_or(Robot::easy, robot_names))
                                 : std::nullopt,
            notes["keyboard"].boolean_or(false),
            notes["luck"].real_or(0, -100, 100),
            notes["best_gain"].real_or(0, 0, 1),
            decisions,
            notes["best_decisions"].integer_or(0, 0, decisions),
            notes["fewest_turns"].integer_or(0, 0, limits::actions)};
}

int percentage(double share) {
    return static_cast<int>(std::lround(share * 100));
}

} // namespace

RaceNotes RaceNotes::read(const Field& notes, std::size_t racers) {
    RaceNotes race{.seed = notes["seed"].integer_or(Seed{0}, 0, limits::seed),
                   .heats = notes["heats"].integer_or(1, 1, usual_heats),
                   .countdown = notes["countdown"].integer_or(usual_countdown, 0, longest_countdown),
                   .tricks = notes["tricks"].boolean_or(false)};
    for (const Field& entrant : notes["entrants"].items_if_any()) {
        if (race.entrants.size() < Heat::most_racers) {
            race.entrants.push_back(read_entrant(entrant));
        }
    }
    race.entrants.resize(std::max(racers, race.entrants.size()), {.keyboard = true});

    const int heat = notes["heat"].integer_or(0, 0, race.heats - 1);
    for (const Field& list : notes["places"].items_if_any()) {
        const std::vector<Field> placed = list.items_if_any();
        const std::size_t count = std::min(placed.size(), racers);
        if (std::ssize(race.places) <= heat) {
            std::vector<int>& places = race.places.emplace_back(count);
            for (std::size_t seat = 0; seat < count; ++seat) {
                places[seat] = placed[seat].integer_or(static_cast<int>(count), 1, static_cast<int>(count));
            }
        }
    }
    race.heat = std::min(heat, static_cast<int>(race.places.size()));
    return race;
}

Json RaceNotes::write() const {
    Json seats = Json::array();
    for (const Entrant& entrant : entrants) {
        seats.push_back({{"robot", entrant.robot ? Json(name_of(*entrant.robot, robot_names)) : Json()},
                         {"keyboard", entrant.keyboard},
                         {"luck", entrant.luck},
                         {"best_gain", entrant.best_gain},
                         {"decisions", entrant.decisions},
                         {"best_decisions", entrant.best_decisions},
                         {"fewest_turns", entrant.fewest_turns}});
    }
    Json notes{{"seed", seed},           {"heats", heats},    {"heat", heat},
               {"countdown", countdown}, {"entrants", seats}, {"places", places}};
    if (tricks) {
        notes["tricks"] = true;
    }
    return notes;
}

std::vector<int> RaceNotes::points(std::size_t first_heats) const {
    std::vector<int> totals(entrants.size());
    for (const std::vector<int>& placed : std::span(places).first(std::min(first_heats, places.size()))) {
        for (std::size_t seat = 0; seat < placed.size(); ++seat) {
            totals.at(seat) += static_cast<int>(placed.size()) + 1 - placed[seat];
        }
    }
    return totals;
}

party::Feats RaceNotes::feats_of(std::size_t seat) const {
    const Entrant& entrant = entrants.at(seat);
    party::Feats feats;
    const auto note = [&](const char* kind, int figure) {
        if (figure > 0) {
            feats[kind] = figure;
        }
    };
    note(feat::luck, percentage(entrant.luck));
    note(feat::decision, percentage(entrant.best_gain));
    // An absent racer's throws were only kept for them.
    if (entrant.best_gain > 0) {
        note(feat::accuracy, 100 * entrant.best_decisions / std::max(1, entrant.decisions));
    }
    if (!places.empty() && seat < places.front().size()) {
        note(feat::climb, party::places_by(points(1)).at(seat) - party::places_by(points()).at(seat));
    }
    if (entrant.fewest_turns > 0) {
        feats[feat::quick_win] = -entrant.fewest_turns;
    }
    return feats;
}

void RaceNotes::judge(std::size_t seat, const Round& round, const Solution& solution) {
    Entrant& entrant = entrants.at(seat);
    const History history = round.history();
    const Review review = dice::review(solution, history);
    entrant.luck += review.luck;
    entrant.decisions += review.judgement.decisions;
    entrant.best_decisions += review.judgement.best;
    for (std::size_t step = 0; step < history.actions.size(); ++step) {
        if (review.steps[step].best && !std::holds_alternative<Keep>(history.actions[step])) {
            const std::vector<Appraisal> choices = solution.choices(history.moments[step]);
            const double kept = std::ranges::find(choices, Action(Keep{}), &Appraisal::action)->value;
            entrant.best_gain =
                std::max(entrant.best_gain, choices.front().value - review.steps[step].cost - kept);
        }
    }
    if (const Standing standing = round.standing(); standing.result == Result::won) {
        entrant.fewest_turns =
            entrant.fewest_turns == 0 ? standing.turns : std::min(entrant.fewest_turns, standing.turns);
    }
}

std::vector<int> heat_boards(const std::string& game, Seed seed) {
    std::vector<int> boards = race_presets(game);
    // The first heat is on the board that everybody knows.
    shuffle(std::span(boards).subspan(1), Random(seed, Stream::lots, 0));
    boards.resize(RaceNotes::usual_heats);
    return boards;
}

} // namespace parlour::dice
