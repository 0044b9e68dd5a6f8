#pragma once

#include "ui/games/xob/look.hpp"
#include "ui/party/rulebook.hpp"

/// What Xob says to its player.
namespace parlour::ui::xob {

/// What a square does.
QString explain(const rules::Cube& cube, rules::Spot spot);
using Round = dice::RoundOf<rules::Game>;

/// See words_of().
struct Words {
    static DiceLook dice(const Round& round) { return dice_look(round.setup().cube.face_size()); }
    static QString opening(const Round& round);
    static QString tell(const Round& round, const rules::Game::Events& events);
    /// A few words, to follow "Keep:" or "Swap:".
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

} // namespace parlour::ui::xob
