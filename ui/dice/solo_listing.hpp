#pragma once

#include "ui/dice/solo_screen.hpp"

namespace parlour::ui {

/// Completes the listing of a solo game.
template <const SoloGame& (*game)()>
GameListing with_solo_screen(GameListing listing) {
    listing.title = game().title;
    listing.players = QObject::tr("Alone, or a crowd");
    listing.length = QObject::tr("1 min");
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

    listing.awards = dice_awards;
    listing.shortcuts = [](PartyScreen& menu) { return way_shortcuts(menu, game()); };
    return listing;
}

/// Adds the rules of play that all solo games share.
RulePage with_solo_rules(RulePage page);
RulePage tactics_page();

} // namespace parlour::ui
