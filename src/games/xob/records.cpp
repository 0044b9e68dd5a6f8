#include "dice/ways.hpp"
#include "games/xob/game.hpp"

namespace parlour::xob {
namespace {

constexpr std::array<std::string_view, 2> curse_names{"every-roll", "moves-only"};
constexpr std::array<std::string_view, 15> twist_names{
    "sword",       "shield",   "horn",          "salamander",    "muzzle",
    "horseshoe",   "twins",    "double-eaters", "double-curses", "double-defeats",
    "burning-six", "patience", "mushrooms",     "flood",         "uncharted"};

int read_points(const Field& field, int fallback, int least, int most) {
    const int points = field.integer_or(fallback, least, most);
    if (points % 5 != 0) {
        field.expected(Cause::of("a multiple of 5"));
    }
    return points;
}

} // namespace

Setup Game::read_setup(const Field& setup, const Field& rules) {
    Setup result{.twists = Twists::read(rules["twists"], twist_names)};
    if (setup["board"].present()) {
        result.cube = (result.twists.has(Twist::uncharted) ? read_cube_draft : read_cube)(setup["board"]);
    }
    rules.allow_only({"target", "turn_limit", "curse", "tokens", "tricks", "twists", "head_start"});
    result.target = read_points(rules["target"], result.target, 5, highest_target);
    result.head_start = read_points(rules["head_start"], 0, 0, result.target - 5);
    if (rules["turn_limit"].set()) {
        result.turn_limit = rules["turn_limit"].integer(1, longest_turn_limit);
    }
    result.curse = rules["curse"].choice_or(result.curse, curse_names);
    result.tokens = rules["tokens"].integer_or(0, 0, dice::most_tokens);
    result.tricks = dice::Tricks::read(rules["tricks"], dice::trick_names);
    if (result.twists.has(Twist::horn) && !result.turn_limit) {
        rules["twists"].refuse(Cause::of("horn needs a turn_limit, or its tokens would never run out"));
    }
    for (const Twist twist : {Twist::patience, Twist::mushrooms, Twist::flood, Twist::uncharted}) {
        if (result.twists.has(twist) && !result.turn_limit) {
            rules["twists"].refuse(Cause::of("%1 needs a turn_limit").with(name_of(twist, twist_names)));
        }
    }
    return result;
}

void Game::write_setup(const Setup& setup, Record& record) {
    record.setup = {{"board", write_cube(setup.cube)}};
    record.rules = {{"target", setup.target},
                    {"turn_limit", setup.turn_limit ? Json(*setup.turn_limit) : Json()},
                    {"curse", name_of(setup.curse, curse_names)},
                    {"tokens", setup.tokens}};
    setup.tricks.write(record.rules, "tricks", dice::trick_names);
    setup.twists.write(record.rules, "twists", twist_names);
    if (setup.head_start > 0) {
        record.rules["head_start"] = setup.head_start;
    }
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

const dice::DiceGame& dice_game() {
    static const dice::DiceGame game{Game::name, dice::BoardOf<Game>::of, mine};
    return game;
}

GameEntry entry() {
    return dice::entry_of<Game, dice_game>(
        "cube", [](const Field& file, Warnings&) { return write_cube(read_cube(file)); });
}

} // namespace parlour::xob
