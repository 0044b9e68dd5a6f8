#pragma once

#include "ui/table/solo/solo_screen.hpp"

namespace parlour::ui {

std::optional<Outcome> solo_outcome(SoloGame& game, const Record& record);
/// The name under which the statistics count a die's throws.
std::string die_key(std::string_view game, std::size_t die, int sides);

/// Completes the listing of a solo game, whose `Table` has a static `listing()`.
template <class Table>
GameListing with_solo_screen(GameListing listing) {
    listing.resume = [](Host& host, const Record& record) -> std::unique_ptr<Screen> {
        return std::make_unique<SoloScreen>(host, Table::listing(), std::make_unique<Table>(), record);
    };
    listing.start = [](Host& host, Seed seed, const Record* last) {
        const GameListing own = Table::listing();
        if (last == nullptr) {
            return own.resume(host, fresh_round(own.name, seed, nullptr));
        }
        const bool won = Table::Round::open(*last).state().position.result == solo::Result::won;
        return own.resume(host, round_after(*last, won, seed));
    };
    listing.outcome = [](const Record& record) {
        Table table;
        return solo_outcome(table, record);
    };
    listing.goes_on = [](const Record& record) {
        const Occasion occasion = Occasion::of(record);
        return occasion.contest && !occasion.ranked;
    };
    listing.best_words = [](int merit) {
        return counted(-merit, QObject::tr("1 turn"), QObject::tr("%1 turns"));
    };
    return listing;
}

/// The rules of play that both solo games share, for their rulebooks.
std::vector<Rule> solo_table_rules();
RulePage tactics_page();

} // namespace parlour::ui
