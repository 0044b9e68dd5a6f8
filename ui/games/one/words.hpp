#pragma once

#include "games/one/game.hpp"
#include "ui/dice/solo_game.hpp"
#include "ui/party/rulebook.hpp"

/// What ONE says to its player.
namespace parlour::ui::one {

namespace rules = parlour::one;

using Round = dice::RoundOf<rules::Game>;

DiceLook dice_look();

bool ran_into_cat(const rules::Game::Events& events);

/// The squares on which the mouse's next run would feed it, whatever the cat's die shows.
std::vector<int> next_meals(const Round& round);

/// See words_of().
struct Words {
    static DiceLook dice(const Round& round);
    static QString opening(const Round& round);
    static QString tell(const Round& round, const rules::Game::Events& events);
    static DieNames die_names(const Round& round);
    static QString foretell(const Round& before, const Round& after);
    static QString outlook(const Round& after, const dice::Stakes& stakes);
    static QString reason(const dice::Reason& reason);
    static QString suspense(const Round& round, const dice::Stakes& stakes);
    static QString throw_label(const Round& round);
    static Scoreline scoreline(const Round& round);

    static Ending ending(const Round& round);
};
std::vector<Option> options();
Rulebook rulebook();

} // namespace parlour::ui::one
