#include "games/one/game.hpp"

namespace parlour::one {
namespace {

using Events = Game::Events;

void eat(const Setup& setup, Position& position, Events& events) {
    if (position.is_eaten(position.mouse)) {
        return;
    }
    if (setup.cheese == Cheese::each_once) {
        position.eaten |= std::uint64_t{1} << static_cast<unsigned>(position.mouse);
    }
    events.emplace_back(CheeseEaten{position.mouse, ++position.cheese});
    if (position.cheese == setup.cheeses) {
        position.result = solo::Result::lost;
    }
}

void move_mouse(const Setup& setup, Position& position, int pips, Events& events) {
    if (position.trapped) {
        position.trapped = false;
        events.emplace_back(MouseFreed{});
        return;
    }
    events.emplace_back(MouseMoved{position.mouse, pips});
    position.mouse = setup.ring.ahead(position.mouse, pips);
    if (position.mouse == position.cat && setup.catching == Catch::either) {
        position.result = solo::Result::won;
        events.emplace_back(MouseCaught{.ran_into_cat = true});
    } else if (setup.ring[position.mouse] == Square::cheese) {
        eat(setup, position, events);
    } else if (setup.ring[position.mouse] == Square::trap) {
        position.trapped = true;
        events.emplace_back(MouseTrapped{});
    }
}

/// The cat cannot enter a mousehole: it backs off, and may land on the mouse that way.
void move_cat(const Ring& ring, Position& position, int pips, Events& events) {
    events.emplace_back(CatMoved{position.cat, pips});
    position.cat = ring.ahead(position.cat, pips);
    if (ring[position.cat] == Square::hole) {
        events.emplace_back(CatBackedOff{position.cat});
        position.cat = ring.behind(position.cat, hole_setback);
    }
    if (position.cat == position.mouse) {
        position.result = solo::Result::won;
        events.emplace_back(MouseCaught{.ran_into_cat = false});
    }
}

} // namespace

void Game::resolve(const Setup& setup, Position& position, solo::Dice dice, Events& events) {
    const auto [cat_pips, mouse_pips] = dice;
    ++position.turns;
    move_mouse(setup, position, mouse_pips, events);
    if (position.result == solo::Result::playing) {
        move_cat(setup.ring, position, cat_pips, events);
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
        return "the cat cannot start on a mousehole";
    }
    if (cat == mouse) {
        return "the cat and the mouse cannot start on the same square";
    }
    return {};
}

} // namespace parlour::one
