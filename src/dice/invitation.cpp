#include "dice/invitation.hpp"

#include "dice/expedition/expedition_table.hpp"
#include "party/party.hpp"

namespace parlour::dice {

Invitation invitation_after(party::Party& party, const SoloView& view, Date today) {
    if (view.label.try_out || view.retry) {
        return Invitation::none;
    }
    const party::Tally tally = party.book().tallies(view.player)[view.game()];
    const bool has_explored = tally.level > 0 || std::ranges::any_of(tally.best, [](const auto& best) {
                                  return level_in_category(best.first) > 0 || best.first == weekly_category;
                              });
    if (!has_explored) {
        return view.is_tactics() || tally.choices > 0 ? Invitation::expedition : Invitation::tokens;
    }
    return tally.daily_day < day_number(today) ? Invitation::daily : Invitation::together;
}

} // namespace parlour::dice
