#pragma once

#include "games/one/game.hpp"
#include "ui/dice/solo_game.hpp"
#include "ui/party/rulebook.hpp"

/// What ONE says to its player.
namespace parlour::ui::one {

namespace rules = parlour::one;

using Round = dice::RoundOf<rules::Game>;

bool ran_into_cat(const rules::Game::Events& events);

/// See words_of().
struct Words {
    static DiceLook dice(const Round& round);
    static QString opening(const Round& round);
    static QString tell(const Round& round, const rules::Game::Events& events);
    /// A few words, to follow "Keep:" or "Swap:".
    static QString foretell(const Round& round, const Round::Preview& preview);
    static QString suspense(const Round& round, const dice::Stakes& stakes);
    static QString throw_label(const Round& round);
    static Scoreline scoreline(const Round& round);

    static Ending ending(const Round& round);
};
std::vector<Option> options();
std::vector<TourStage> stages();
Rulebook rulebook();

} // namespace parlour::ui::one
