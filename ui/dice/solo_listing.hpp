#pragma once

#include "ui/dice/expedition/expedition_screen.hpp"
#include "ui/dice/race/race_screen.hpp"
#include "ui/dice/race/race_setup_screen.hpp"
#include "ui/dice/solo_screen.hpp"

namespace parlour::ui {

QString solo_best_words(const std::string& way, int merit);

/// The expedition, the daily round, the tour and the race, as the menu shows them.
std::vector<MenuShortcut> solo_shortcuts(PartyScreen& menu, const SoloGame& game);

/// Completes the listing of a solo game, whose rules are `Game`.
template <class Game, const SoloGame& (*solo_game)()>
GameListing with_solo_screen(GameListing listing) {
    listing.resume = [](App& app, const Record& record) -> GameListing::ScreenPointer {
        if (!record.racers.is_null()) {
            return std::make_unique<RaceScreen>(app, solo_game(), record);
        }
        return party::is_expedition(record) ? screen_of_expedition(app, solo_game(), record)
                                            : std::make_unique<SoloScreen>(app, solo_game(), record);
    };
    listing.start = [](App& app, Seed seed, const Record* last) {
        const Record next = last == nullptr || !last->racers.is_null()
                                ? party::fresh_round(Game::name, seed, nullptr)
                                : app.party.open_as<party::SoloTable>(*last)->next_round(seed);
        return app.game(Game::name).resume(app, next);
    };
    listing.picture = [](const Record& record) { return solo_game().picture(party::RoundOf<Game>(record)); };
    listing.best_words = solo_best_words;
    listing.race = [](App& app) -> GameListing::ScreenPointer {
        return std::make_unique<RaceSetupScreen>(app, solo_game());
    };
    listing.party_game = [] {
        PartyGame race = race_for_party(solo_game());
        race.record = [](App& app, const party::Fixture& fixture) {
            return race_record_for(app, solo_game(), fixture);
        };
        return race;
    };
    listing.shortcuts = [](PartyScreen& menu) { return solo_shortcuts(menu, solo_game()); };
    return listing;
}

/// The rules of play that both solo games share, for their rulebooks.
std::vector<Rule> solo_table_rules();
RulePage tactics_page();

} // namespace parlour::ui
