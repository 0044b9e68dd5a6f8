#include "migrations/migrations.hpp"

namespace parlour::migrations {

party::GuestBook guests_with_totals(const Json& guests_file) {
    party::GuestBook book;
    book.read_roster(guests_file);

    // A page of results has the totals under the same keys.
    const Field root(guests_file);
    Json page = {{"format", current_format},
                 {"last_played", guests_file.value("last_played", Json(0))},
                 {"totals", guests_file},
                 {"rounds", Json::array()}};
    Json& settled = page["totals"]["settled"] = Json::array();
    std::ranges::transform(root["settled"].items(), std::back_inserter(settled), &Field::json);
    for (const auto& [game, latest] : root["latest"].members()) {
        // One with no players is only an id: whatever it earned is in the totals.
        if (latest["players"].items().empty()) {
            settled.push_back(latest["round"].text());
            continue;
        }
        const int evening = latest["tonight"].boolean_or(true) ? party::Ledger::first_evening : 0;
        page["rounds"].emplace_back(latest.json()).update({{"game", game}, {"evening", evening}});
    }
    book.ledger().read_page(1, page);
    return book;
}

} // namespace parlour::migrations
