#include "ui/shell/listings.hpp"

#include "ui/games/one/hunt/hunt_listing.hpp"
#include "ui/games/one/listing.hpp"
#include "ui/games/quadropus/listing.hpp"
#include "ui/games/soqquadro/listing.hpp"
#include "ui/games/xob/listing.hpp"
#include "ui/games/xob/raid/raid_listing.hpp"
#include <map>

namespace parlour::ui {

const std::vector<GameListing>& listings() {
    // A list for each language, kept for good because screens point into it.
    static std::map<QString, std::vector<GameListing>> by_language;
    std::vector<GameListing>& all = by_language[spoken_language()];
    if (all.empty()) {
        all = {one::listing(),      one::hunt_listing(),  xob::listing(),
               xob::raid_listing(), quadropus::listing(), soqquadro::listing()};
    }
    return all;
}

const GameListing* find_listing(std::string_view name) {
    const auto found = std::ranges::find(listings(), name, &GameListing::name);
    return found == listings().end() ? nullptr : &*found;
}

} // namespace parlour::ui
