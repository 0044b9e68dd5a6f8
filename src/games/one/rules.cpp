#include "games/one/game.hpp"

namespace parlour::one {
namespace {

using Events = Game::Events;

void eat(const Setup& setup, Position& position, Events& events) {
    if (setup.cheese == Cheese::each_once && setup.ring[position.mouse] == Square::cheese) {
        position.eaten |= std::uint64_t{1} << static_cast<unsigned>(position.mouse);
    }
    events.emplace_back(CheeseEaten{position.mouse, ++position.cheese});
    if (position.cheese == setup.cheeses) {
        position.result = dice::Result::lost;
    } else if (setup.twists.has(Twist::grudge)) {
        ++position.earned;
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
    const int from = std::exchange(position.mouse, setup.ring.ahead(position.mouse, dice[1]));
    const bool caught = position.mouse == position.cat && setup.catching == Catch::either;
    const bool trapped = setup.ring[position.mouse] == Square::trap;
    const bool fed = !caught && !trapped && finds_food(setup, position, dice);
    const bool scared = fed && is_glared_at(setup, position);
    events.emplace_back(MouseMoved{from, dice[1], scared});
    if (caught) {
        position.result = dice::Result::won;
        events.emplace_back(MouseCaught{.ran_into_cat = true});
    } else if (trapped) {
        position.trapped = true;
        position.glued = setup.twists.has(Twist::glue);
        events.emplace_back(MouseTrapped{});
    } else if (fed && !scared) {
        eat(setup, position, events);
    }
}

/// The cat cannot enter a mousehole: it backs off, and may land on the mouse that way.
void move_cat(const Setup& setup, Position& position, int pips, Events& events) {
    const Ring& ring = setup.ring;
    const auto is_barred = [&](int square) {
        return ring[square] == Square::hole && !setup.twists.has(Twist::slim);
    };
    const bool cornered = (position.trapped && setup.twists.has(Twist::net)) ||
                          (ring[position.mouse] == Square::hole && setup.twists.has(Twist::slim));
    if (cornered && position.mouse != position.cat) {
        pips = std::min(pips, lead(ring, position));
    }
    events.emplace_back(CatMoved{position.cat, pips});
    position.cat = ring.ahead(position.cat, pips);
    if (is_barred(position.cat)) {
        events.emplace_back(CatBackedOff{position.cat});
        position.cat = ring.behind(position.cat, hole_setback);
    }
    if (setup.twists.has(Twist::long_paws) && lead(ring, position) == 1 && !is_barred(position.mouse)) {
        events.emplace_back(CatMoved{std::exchange(position.cat, position.mouse), 1, true});
    }
    if (position.cat == position.mouse) {
        position.result = dice::Result::won;
        events.emplace_back(MouseCaught{.ran_into_cat = false});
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
