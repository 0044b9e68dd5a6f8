#include "engine/solo/simulate.hpp"
#include "engine/solo/solution.hpp"
#include "games/xob/game.hpp"
#include "party/race/race_table.hpp"

namespace parlour::xob {
namespace {

constexpr std::array<std::string_view, 2> curse_names{"every-roll", "moves-only"};

} // namespace

Setup Game::read_setup(const Field& setup, const Field& rules) {
    Setup result{.cube = setup["board"].present() ? read_cube(setup["board"]) : classic_cube()};
    rules.allow_only({"target", "turn_limit", "curse", "tokens"});
    result.target = rules["target"].integer_or(result.target, 5, highest_target);
    if (result.target % 5 != 0) {
        rules["target"].expected("a multiple of 5");
    }
    if (rules["turn_limit"].set()) {
        result.turn_limit = rules["turn_limit"].integer(1, longest_turn_limit);
    }
    result.curse = rules["curse"].choice_or(result.curse, curse_names);
    result.tokens = rules["tokens"].integer_or(0, 0, solo::most_tokens);
    return result;
}

void Game::write_setup(const Setup& setup, Record& record) {
    record.setup = {{"board", write_cube(setup.cube)}};
    record.rules = {{"target", setup.target},
                    {"turn_limit", setup.turn_limit ? Json(*setup.turn_limit) : Json()},
                    {"curse", name_of(setup.curse, curse_names)},
                    {"tokens", setup.tokens}};
}

Json Game::summary(const Position& position) {
    Json curses = Json::object();
    for (std::size_t index = 0; index < position.curses.size(); ++index) {
        if (position.curses[index] != 0) {
            curses[std::to_string(position.curses[index])] = index + 1;
        }
    }
    return {{"score", position.score()},
            {"piece", position.piece ? Json{position.piece->face, position.piece->square} : Json()},
            {"battle", position.battle},
            {"curses", curses}};
}

GameEntry entry() {
    return {.name = Game::name,
            .replay = party::replay_solo<Game>,
            .simulate = solo::simulate<Game>,
            .odds = solo::odds<Game>,
            .file_kind = "cube",
            .check = [](const Field& file, Warnings&) { return write_cube(read_cube(file)); },
            .table = party::make_dice_table<Game>};
}

} // namespace parlour::xob
