#pragma once

#include "ui/dice/solo_screen.hpp"

namespace parlour::ui {

/// Completes the listing of a solo game.
template <const SoloGame& (*game)()>
GameListing with_solo_screen(GameListing listing) {
    listing.screen = [](App& app) -> GameListing::ScreenPointer {
        const WayLook* own = look_off_board(*app.host.activity());
        return own != nullptr ? own->screen(app, game()) : std::make_unique<SoloScreen>(app, game());
    };
    listing.picture = [](const Record& record) {
        return game().picture(dice::SeededRound(game().rules.board, record).round());
    };
    listing.points_words = dice_points_words;
    listing.way_title = [](std::string_view way) { return look_of(way).title(); };
    listing.best_words = category_words;
    listing.party_game = [] { return party_game_of(game()); };
    listing.awards = dice_awards;
    listing.shortcuts = [](PartyScreen& menu) { return way_shortcuts(menu, game()); };
    return listing;
}

/// The rules of play that both solo games share, for their rulebooks.
std::vector<Rule> solo_table_rules();
RulePage tactics_page();

} // namespace parlour::ui
