#include "engine/fingerprint.hpp"
#include "engine/limits.hpp"
#include "migrations/migrations.hpp"
#include "party/names.hpp"

namespace parlour::migrations {
namespace {

int count_in(const Field& field) {
    return field.integer(0, party::highest_count);
}

party::Tally tally_in(const Field& field) {
    party::Tally tally{count_in(field["rounds"]),  count_in(field["wins"]),
                       count_in(field["streak"]),  count_in(field["longest_streak"]),
                       count_in(field["choices"]), count_in(field["best_choices"])};
    if (field["best"].set()) {
        tally.best[""] = field["best"].integer(-party::highest_count, party::highest_count);
    }
    for (const Field& stage : field["tour"].items()) {
        tally.stars[count_in(stage["stage"])] = stage["stars"].integer(0, 3);
    }
    return tally;
}

} // namespace

party::GuestBook guests_in_statistics(const Json& file) {
    const Field root(file);
    check_format(root["format"]);
    const std::int64_t last_played = root["last_played"].large_integer(0, limits::seed);
    Json book = {{"format", current_format},
                 {"last_played", last_played},
                 {"guests", Json::array()},
                 {"tonight", Json::array()},
                 {"settled", Json::array()}};

    // Spellings of one name are one guest. The roster's limit does not apply, as no total may be lost.
    std::map<std::string, std::size_t> rows;
    std::map<std::size_t, party::Tallies> tallies;
    const auto row_of = [&](const std::string& name) {
        const auto [row, fresh] = rows.emplace(party::name_key(name), rows.size());
        if (fresh) {
            // The same each time, so that reading the file again adds nobody.
            const std::uint64_t id =
                1 + (fingerprint_number(row->first + std::to_string(last_played)) % limits::seed);
            book["guests"].push_back({{"id", row->first.empty() ? 0 : id},
                                      {"name", name},
                                      {"avatar", row->second % party::avatar_count}});
        }
        return row->second;
    };
    for (const Field& guest : root["guests"].items()) {
        const std::size_t row = row_of(guest["name"].text());
        for (const Field& tally : guest["games"].items()) {
            tallies[row][tally["game"].text()].add(tally_in(tally));
        }
        book["guests"][row]["games"] = party::write_tallies(tallies[row]);
    }
    for (const Field& score : root["tonight"].items()) {
        const std::size_t row = row_of(score["name"].text());
        book["guests"][row]["seen"] = last_played;
        book["tonight"].push_back({{"guest", book["guests"][row]["id"]},
                                   {"points", count_in(score["points"])},
                                   {"wins", count_in(score["wins"])},
                                   {"rounds", count_in(score["rounds"])}});
    }
    for (const Field& die : root["dice"].items()) {
        std::ranges::transform(die["counts"].items(),
                               std::back_inserter(book["dice"][die["die"].text()] = Json::array()), count_in);
    }
    for (const Field& counted : root["counted"].items()) {
        book["settled"].push_back(counted["round"].text());
    }
    return guests_with_totals(book);
}

} // namespace parlour::migrations
