#pragma once

#include "party/evening/awards.hpp"
#include "party/evening/evening.hpp"
#include "party/guest_book.hpp"

namespace parlour::party {

/// Feats of the evening as a whole. They are read from its points, so a result from any release has them.
namespace fortune {
/// Places gained since the guest's lowest, if two at least.
inline constexpr auto climber = "climber";
/// Of a guest who is no champion: the games in which they scored more than one, and whether they led after
/// the first.
inline constexpr auto giant_killer = "giant_killer";
inline constexpr auto early_lead = "early_lead";
/// The games in which only the winners did better and somebody worse, and those in which they came last.
inline constexpr auto runner_up = "runner_up";
inline constexpr auto lantern = "lantern";
/// They backed a tournament's winners. This one is written in the prize.
inline constexpr auto tipster = "tipster";
} // namespace fortune

/// Tonight's scores, with those among their feats.
std::vector<Score> scores_with_fortunes(const GuestBook& book, Instant now);

/// Those who were in the guest's team when it earned the award, and did it too.
std::vector<GuestId> partners_in(const Award& award, const GuestBook& book, const Evening& evening);

} // namespace parlour::party
