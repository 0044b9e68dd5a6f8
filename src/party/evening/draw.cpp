#include "party/evening/draw.hpp"

namespace parlour::party {
namespace {

/// To and fro, as captains pick: whoever picked last picks first.
Sides dealt(const std::vector<GuestId>& strongest_first, std::size_t count) {
    Sides sides(std::min(count, strongest_first.size()));
    for (std::size_t pick = 0; pick < strongest_first.size(); ++pick) {
        const std::size_t along = pick % sides.size();
        sides[(pick / sides.size()) % 2 == 0 ? along : sides.size() - 1 - along].push_back(
            strongest_first[pick]);
    }
    return sides;
}

std::size_t rounded_up(std::size_t whole, std::size_t part) {
    return (whole + part - 1) / std::max<std::size_t>(part, 1);
}

} // namespace

Sides draw_sides(const Format& format, std::vector<GuestId> guests, const DrawBasis& form, Seed seed) {
    shuffle(std::span(guests), Random(seed, Stream::lots, 0));
    std::ranges::stable_sort(guests, std::greater(), [&](GuestId guest) {
        const auto score = std::ranges::find(form.scores, guest, &Score::guest);
        return score == form.scores.end() ? 0 : score->points;
    });

    if (format.kind == Format::tournament) {
        Sides sides = dealt(guests, pairs_among(guests.size()));
        shuffle(std::span(sides), Random(seed, Stream::lots, 1));
        return sides;
    }
    if (format.kind == Format::teams) {
        // As few to a team as will do, and then as few teams, so that most are of one size.
        return dealt(guests, rounded_up(guests.size(), std::max<std::size_t>(
                                                           1, rounded_up(guests.size(), format.most_sides))));
    }
    return dealt(guests, guests.size());
}

} // namespace parlour::party
