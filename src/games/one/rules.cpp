#include "games/one/game.hpp"

namespace parlour::one {
namespace {

using Events = Game::Events;

int tokens_for_a_cheese(const Setup& setup) {
    return (setup.twists.has(Twist::grudge) ? 1 : 0) + (setup.twists.has(Twist::second_wind) ? 1 : 0);
}

void earn(Position& position, const TokensEarned& earned, Events& events) {
    position.earned += earned.count;
    events.emplace_back(earned);
}

void eat(const Setup& setup, Position& position, Events& events) {
    if (setup.cheese == Cheese::each_once && setup.ring[position.mouse] == Square::cheese) {
        position.eaten |= std::uint64_t{1} << static_cast<unsigned>(position.mouse);
    }
    events.emplace_back(CheeseEaten{position.mouse, ++position.cheese});
    if (position.cheese == setup.cheeses) {
        position.result = dice::Result::lost;
    } else if (const int count = tokens_for_a_cheese(setup); count > 0) {
        earn(position, {position.mouse, count, false}, events);
    }
}

bool finds_food(const Setup& setup, const Position& position, dice::Dice dice) {
    const Square square = setup.ring[position.mouse];
    return (square == Square::cheese && !position.is_eaten(position.mouse)) ||
           (square == Square::hole && setup.twists.has(Twist::eats_in_holes)) ||
           (dice[0] == dice[1] && setup.twists.has(Twist::eats_on_doubles)) ||
           (dice[1] == 6 && setup.twists.has(Twist::eats_on_sixes));
}

/// How far the mouse is ahead of the cat.
int lead(const Ring& ring, const Position& position) {
    return position.mouse - position.cat + (position.mouse < position.cat ? ring.size() : 0);
}

bool is_glared_at(const Setup& setup, const Position& position) {
    const int ahead = lead(setup.ring, position);
    return setup.twists.has(Twist::glare) && std::min(ahead, setup.ring.size() - ahead) <= glare_reach;
}

bool is_caught_on(const Setup& setup, const Position& position, int square) {
    return square == position.cat && setup.catching == Catch::either && !setup.props.has(Prop::dark, square);
}

/// How far the mouse really gets with these pips.
MouseMoved run_of(const Setup& setup, const Position& position, int pips) {
    const int from = position.mouse;
    const auto meets = [&](Prop prop, int steps) {
        return setup.props.has(prop, setup.ring.ahead(from, steps));
    };
    for (int steps = 1; steps < pips && setup.props.has(Prop::blocks); ++steps) {
        if (meets(Prop::blocks, steps)) {
            return {.from = from, .steps = steps, .by = Prop::blocks};
        }
    }
    const int landing = setup.ring.ahead(from, pips);
    if (is_caught_on(setup, position, landing)) {
        return {from, pips};
    }
    if (setup.props.has(Prop::soap, landing)) {
        return {.from = from, .steps = pips + soap_slide, .by = Prop::soap};
    }
    for (int further = 1; further < setup.ring.size() && setup.props.has(Prop::passage, landing); ++further) {
        if (meets(Prop::passage, pips + further)) {
            return {.from = from, .steps = pips + further, .by = Prop::passage};
        }
    }
    return {from, pips};
}

void move_mouse(const Setup& setup, Position& position, dice::Dice dice, bool changed, Events& events) {
    if (position.trapped) {
        position.trapped = std::exchange(position.glued, false);
        events.emplace_back(MouseFreed{.still_held = position.trapped});
        return;
    }
    if (dice[0] == dice[1] && !changed && setup.twists.has(Twist::snake_eyes)) {
        events.emplace_back(MouseMoved{position.mouse, 0});
        return;
    }
    MouseMoved run = run_of(setup, position, dice[1]);
    position.mouse = setup.ring.ahead(position.mouse, run.steps);
    const bool caught = is_caught_on(setup, position, position.mouse);
    const bool trapped = setup.ring[position.mouse] == Square::trap;
    const bool fed = !caught && !trapped && finds_food(setup, position, dice);
    run.scared = fed && is_glared_at(setup, position);
    events.emplace_back(run);
    if (caught) {
        position.result = dice::Result::won;
        events.emplace_back(MouseCaught{.ran_into_cat = true});
    } else if (trapped) {
        position.trapped = true;
        position.glued = setup.twists.has(Twist::glue);
        events.emplace_back(MouseTrapped{});
    } else if (fed && !run.scared) {
        eat(setup, position, events);
    }
}

/// How far the cat really gets with these pips. It does not slide off a mouse that it catches.
CatMoved walk_of(const Setup& setup, const Position& position, int pips) {
    const Ring& ring = setup.ring;
    const bool hidden = ring[position.mouse] == Square::hole;
    const bool cornered = (position.trapped && setup.twists.has(Twist::net)) ||
                          (hidden && setup.twists.has(Twist::slim)) ||
                          (pips == 6 && !hidden && setup.twists.has(Twist::pounce));
    const int ahead = lead(ring, position);
    if (ahead > 0 && (cornered ? ahead <= pips : ahead == pips) &&
        !setup.props.has(Prop::dark, position.mouse)) {
        return {position.cat, ahead};
    }
    if (setup.props.has(Prop::soap, ring.ahead(position.cat, pips))) {
        return {.from = position.cat, .steps = pips + soap_slide, .by = Prop::soap};
    }
    CatMoved walk{position.cat, pips};
    while (walk.steps < pips + ring.size() &&
           setup.props.has(Prop::rug, ring.ahead(position.cat, walk.steps))) {
        ++walk.steps;
        walk.by = Prop::rug;
    }
    return walk;
}

/// The cat cannot enter a mousehole: it backs off, and may land on the mouse that way.
void move_cat(const Setup& setup, Position& position, int pips, Events& events) {
    const Ring& ring = setup.ring;
    const auto is_barred = [&](int square) {
        return ring[square] == Square::hole && !setup.twists.has(Twist::slim);
    };
    const bool seen = !setup.props.has(Prop::dark, position.mouse);
    const CatMoved walk = walk_of(setup, position, pips);
    events.emplace_back(walk);
    position.cat = ring.ahead(position.cat, walk.steps);
    if (is_barred(position.cat)) {
        events.emplace_back(CatBackedOff{position.cat});
        position.cat = ring.behind(position.cat, hole_setback);
    }
    if (setup.twists.has(Twist::long_paws) && lead(ring, position) == 1 && seen &&
        !is_barred(position.mouse)) {
        events.emplace_back(CatMoved{std::exchange(position.cat, position.mouse), 1, true});
    }
    if (position.cat == position.mouse && seen) {
        position.result = dice::Result::won;
        events.emplace_back(MouseCaught{.ran_into_cat = false});
    } else if (setup.props.has(Prop::milk, position.cat) && !position.is_eaten(position.cat)) {
        position.eaten |= std::uint64_t{1} << static_cast<unsigned>(position.cat);
        earn(position, {position.cat, milk_tokens, true}, events);
    }
}

} // namespace

void Game::resolve(const Setup& setup, Position& position, dice::Dice dice, Events& events, bool changed) {
    ++position.turns;
    move_mouse(setup, position, dice, changed, events);
    if (position.result == dice::Result::playing) {
        move_cat(setup, position, dice[0], events);
    }
}

int Game::most_earned(const Setup& setup) {
    int tokens = tokens_for_a_cheese(setup) * (setup.cheeses - 1);
    for (int square = 0; square < setup.ring.size(); ++square) {
        tokens += setup.props.has(Prop::milk, square) ? milk_tokens : 0;
    }
    return tokens;
}

std::vector<Position> Game::starts(const Setup& setup) {
    std::vector<Position> positions;
    for (int cat = 0; cat < setup.ring.size(); ++cat) {
        for (int mouse = 0; mouse < setup.ring.size(); ++mouse) {
            if (!start_refusal(setup.ring, cat, mouse)) {
                positions.push_back({.cat = cat, .mouse = mouse});
            }
        }
    }
    return positions;
}

Refusal start_refusal(const Ring& ring, int cat, int mouse) {
    if (ring[cat] == Square::hole) {
        return Cause::of("the cat cannot start on a mousehole");
    }
    if (cat == mouse) {
        return Cause::of("the cat and the mouse cannot start on the same square");
    }
    return {};
}

} // namespace parlour::one
