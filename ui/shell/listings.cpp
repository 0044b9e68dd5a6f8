#include "ui/shell/listings.hpp"

#include "ui/games/one/table.hpp"
#include "ui/games/quadropus/ways_screen.hpp"
#include "ui/games/soqquadro/setup_screen.hpp"
#include "ui/games/xob/table.hpp"

namespace parlour::ui {

const std::vector<GameListing>& listings() {
    static const std::vector all{
        one::Table::listing(),
        xob::Table::listing(),
        quadropus::listing(),
        soqquadro::listing(),
    };
    return all;
}

const GameListing* find_listing(std::string_view name) {
    const auto found = std::ranges::find(listings(), name, &GameListing::name);
    return found == listings().end() ? nullptr : &*found;
}

} // namespace parlour::ui
