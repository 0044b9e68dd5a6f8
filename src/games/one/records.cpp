#include "dice/ways.hpp"
#include "games/one/design.hpp"

namespace parlour::one {
namespace {

constexpr std::array<std::string_view, 2> catch_names{"either", "cat-only"};
constexpr std::array<std::string_view, 2> cheese_names{"every-landing", "each-once"};
constexpr std::array<std::string_view, 12> twist_names{"long-paws",     "slim",          "glue",
                                                       "net",           "snake-eyes",    "glare",
                                                       "grudge",        "eats-in-holes", "eats-on-doubles",
                                                       "eats-on-sixes", "second-wind",   "pounce"};

Props read_props(const Field& field, const Ring& ring) {
    Props props;
    field.allow_only({"milk", "blocks", "passage", "soap", "rug", "dark"});
    for (std::size_t index = 0; index < prop_names.size(); ++index) {
        const auto prop = static_cast<Prop>(index);
        for (const Field& place : field[prop_names.at(index)].items_if_any()) {
            const int square = place.integer(0, ring.size() - 1);
            if (prop < Prop::rug && (ring[square] != Square::plain || props.standing_on(square))) {
                place.expected(Cause::of("a plain square with nothing on it"));
            }
            props.add(prop, square);
        }
    }
    return props;
}

void write_props(const Setup& setup, Json& rules) {
    for (std::size_t index = 0; index < prop_names.size(); ++index) {
        for (int square = 0; square < setup.ring.size(); ++square) {
            if (setup.props.has(static_cast<Prop>(index), square)) {
                rules["props"][std::string(prop_names.at(index))].push_back(square);
            }
        }
    }
}

Json setup_on(const Json& board) {
    const Game::Setup start = Design::usual(read_ring(Field(board)));
    return {{"board", board}, {"cat", start.cat}, {"mouse", start.mouse}};
}

} // namespace

Setup Game::read_setup(const Field& setup, const Field& rules) {
    Setup result{.ring = setup["board"].present() ? read_ring(setup["board"]) : classic_ring()};
    const Ring& ring = result.ring;
    result.cat = setup["cat"].integer_or(result.cat, 0, ring.size() - 1);
    result.mouse = setup["mouse"].integer_or(result.mouse, 0, ring.size() - 1);
    if (const Refusal why = start_refusal(ring, result.cat, result.mouse)) {
        const bool blame_mouse = ring[result.cat] != Square::hole && setup["mouse"].present();
        setup[blame_mouse ? "mouse" : "cat"].refuse(*why);
    }

    rules.allow_only({"cheeses", "catch", "cheese", "tokens", "tricks", "twists", "props"});
    result.props = read_props(rules["props"], ring);
    result.tricks = dice::Tricks::read(rules["tricks"], dice::trick_names);
    result.twists = Twists::read(rules["twists"], twist_names);
    result.cheeses = rules["cheeses"].integer_or(result.cheeses, 1, most_cheeses);
    result.catching = rules["catch"].choice_or(result.catching, catch_names);
    result.cheese = rules["cheese"].choice_or(result.cheese, cheese_names);
    result.tokens = rules["tokens"].integer_or(0, 0, dice::most_tokens);
    if (result.cheese == Cheese::each_once && ring.count(Square::cheese) < result.cheeses) {
        rules["cheeses"].refuse(
            Cause::of("each cheese counts once and the mouse needs %1, but the ring has only %2")
                .with(result.cheeses)
                .with(ring.count(Square::cheese)));
    }
    return result;
}

void Game::write_setup(const Setup& setup, Record& record) {
    record.setup = {{"board", write_ring(setup.ring)}, {"cat", setup.cat}, {"mouse", setup.mouse}};
    record.rules = {{"cheeses", setup.cheeses},
                    {"catch", name_of(setup.catching, catch_names)},
                    {"cheese", name_of(setup.cheese, cheese_names)},
                    {"tokens", setup.tokens}};
    setup.tricks.write(record.rules, "tricks", dice::trick_names);
    setup.twists.write(record.rules, "twists", twist_names);
    write_props(setup, record.rules);
}

Json Game::summary(const Position& position) {
    return {{"cat", position.cat},
            {"mouse", position.mouse},
            {"cheese", position.cheese},
            {"trapped", position.trapped}};
}

const dice::DiceGame& dice_game() {
    static const dice::DiceGame game{Game::name, dice::BoardOf<Game>::of, house, setup_on};
    return game;
}

GameEntry entry() {
    return dice::entry_of<Game, dice_game>(
        "ring", [](const Field& file, Warnings&) { return write_ring(read_ring(file)); });
}

} // namespace parlour::one
