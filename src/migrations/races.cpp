#include "migrations/races.hpp"

#include "dice/table/dice_game.hpp"
#include "migrations/race_heat.hpp"

#include <cmath>

namespace parlour::migrations {
namespace {

constexpr int points_for_a_race = 5;
constexpr int most_heats = 3;

Heat heat_of(const Record& record, std::span<const GameEntry> games) {
    const auto game = std::ranges::find(games, record.game, &GameEntry::name);
    const auto* family = game == games.end() ? nullptr : std::any_cast<dice::DiceGame>(&game->family);
    if (family == nullptr) {
        throw Fault("racers", Cause::of("this game has no races"));
    }
    return {family->board, record};
}

/// The same for the same text on any system, so that a second run makes no second copy.
std::string id_from(std::string_view text) {
    Seed hash = 0;
    for (const char byte : text) {
        hash = Random(hash, Stream::lots, static_cast<unsigned char>(byte)).next();
    }
    return std::to_string(hash);
}

/// A race as its record tells it.
struct Race {
    Heat heat;
    Field notes;
    std::vector<Field> entrants = notes["entrants"].items_if_any();

    bool is_person(std::size_t seat) const {
        return seat >= entrants.size() || !entrants[seat]["robot"].set();
    }

    /// The places in each finished heat.
    std::vector<std::vector<int>> finished_heats() const {
        std::vector<std::vector<int>> all;
        for (const Field& list : notes["places"].items_if_any()) {
            const std::vector<Field> placed = list.items_if_any();
            const int count = static_cast<int>(std::min(placed.size(), heat.racers().size()));
            std::ranges::transform(placed.begin(), placed.begin() + count,
                                   std::back_inserter(all.emplace_back()),
                                   [count](const Field& place) { return place.integer_or(count, 1, count); });
        }
        all.resize(std::min(all.size(), notes["heat"].integer_or(std::size_t{0}, 0, most_heats - 1)));
        if (const std::optional<std::vector<int>> places = heat.places()) {
            all.push_back(*places);
        }
        return all;
    }

    party::Feats feats_of(std::size_t seat) const {
        if (seat >= entrants.size()) {
            return {};
        }
        const Field& own = entrants[seat];
        const auto percent = [&](const char* key) {
            return static_cast<int>(std::lround(100 * own[key].real_or(0, 0, 100)));
        };
        party::Feats feats{{"luck", percent("luck")},
                           {"decision", percent("best_gain")},
                           {"quick_win", -own["fewest_turns"].integer_or(0, 0, limits::actions)}};
        std::erase_if(feats, [](const auto& feat) { return feat.second == 0; });
        return feats;
    }

    party::Result result(const std::string& game, const std::string& id,
                         const party::Seating& seating) const {
        // A heat gave a point, and one more for each racer who did no better.
        std::vector<int> totals(heat.racers().size());
        for (const std::vector<int>& placed : finished_heats()) {
            for (std::size_t seat = 0; seat < placed.size(); ++seat) {
                totals[seat] += static_cast<int>(placed.size()) + 1 - placed[seat];
            }
        }
        std::vector<std::size_t> people;
        std::vector<int> merits;
        for (std::size_t seat = 0; seat < totals.size(); ++seat) {
            if (is_person(seat)) {
                people.push_back(seat);
                merits.push_back(totals[seat]);
            }
        }
        const bool alone = people.size() == 1;
        party::Result result{.round = id,
                             .category = "race",
                             .points = alone ? 1 : points_for_a_race,
                             .once_a_night = alone ? game : ""};
        const std::vector<int> places = party::places_by(merits);
        for (std::size_t index = 0; index < people.size(); ++index) {
            const int share = party::points_for_place(points_for_a_race, places[index], places);
            std::vector<party::GuestId> guests = seating.named(people[index]);
            guests.resize(std::max<std::size_t>(guests.size(), 1), party::GuestId::nobody);
            for (const party::GuestId guest : guests) {
                result.players.push_back({guest,
                                          merits[index] == std::ranges::max(totals),
                                          {},
                                          alone ? std::nullopt : std::optional(share),
                                          feats_of(people[index])});
            }
        }
        return result;
    }
};

/// `salt` sets the rounds' ids apart from those of another copy.
std::size_t split(party::Party& party, const Record& record, std::span<const GameEntry> games,
                  party::Instant when, const std::string& salt) {
    const Race race{heat_of(record, games), record.notes()["race"]};
    const std::vector<Heat::Racer>& racers = race.heat.racers();
    std::string id = party::RoundLabel::read(record.notes()).id;
    // One that was first seen finished had no id, and counted for nobody.
    const bool counts = !race.finished_heats().empty() && (!id.empty() || !race.heat.places());
    id = id.empty() ? id_from(record_text(record)) : id;

    std::vector<std::string> names;
    std::ranges::transform(racers, std::back_inserter(names), &Heat::Racer::name);
    party::Seating seating(party.roster(), std::vector<party::Seat>(racers.size()));
    party.change_guests([&](party::GuestBook& book) {
        seating.read(record.notes()["guests"], names, book.roster());
        if (counts && !book.has_counted(id)) {
            book.credit(record.game, race.result(record.game, id, seating), when);
        }
    });

    std::size_t rounds = 0;
    for (std::size_t seat = 0; seat < racers.size(); ++seat) {
        if (race.is_person(seat) && !racers[seat].played.round().standing().over()) {
            Json notes = {{"guests", Json::array({seating.write()[seat]})}, {"paid", true}};
            const party::RoundLabel label{id_from(Json{id, seat, salt}.dump()), when.seconds()};
            label.write(notes);
            party.store().write(party::Library::unfinished_file(label.id),
                                racers[seat].played.text().with_table(notes));
            ++rounds;
        }
    }
    return rounds;
}

} // namespace

Json race_summary(const Record& record, std::span<const GameEntry> games) {
    return heat_of(record, games).summary();
}

std::size_t import_race(party::Party& party, const Record& record, std::span<const GameEntry> games) {
    Record own = record;
    // As with any game, one that ended elsewhere counts for nobody here.
    if (const Race race{heat_of(record, games), record.notes()["race"]};
        std::ssize(race.finished_heats()) >= race.notes["heats"].integer_or(1, 1, most_heats)) {
        party::RoundLabel().write(own.table);
    }
    const std::size_t rounds = split(party, own, games, party.now(), std::to_string(party.now().seconds()));
    party.library().read_again();
    return rounds;
}

int retire_race(party::Party& party, const std::string& file, const Record& record, std::string_view text,
                std::span<const GameEntry> games) {
    // Its points belong to the evening on which it was played.
    const std::int64_t played =
        std::max(party::RoundLabel::read(record.notes()).played, party.book().last_played());
    const std::size_t rounds = split(party, record, games, {.wall = std::chrono::seconds(played)}, {});
    party.store().write("saves/races/" + id_from(text) + ".json", std::string(text));
    party.store().remove(file);
    party.library().read_again();
    return static_cast<int>(rounds);
}

void replace_races_in_programme(party::Store& store) {
    const std::map<std::string, std::string> successors{{"one", "one-hunt"}, {"xob", "xob-raid"}};
    store.read(party::Evening::file_name, [&](std::string_view text) {
        if (text.find("\"race\"") == std::string_view::npos) {
            return;
        }
        const Json before = parse_document(text);
        Json after = before;
        for (std::size_t index = 0;
             const Field& item : Field::forgiving(before)["programme"].items_if_any()) {
            Json& changed = after["programme"][index++];
            if (item["kind"].text_or() != "race") {
                continue;
            }
            changed["kind"] = "everybody";
            if (const std::vector<Field> bouts = item["bouts"].items_if_any();
                !bouts.empty() && !bouts.front().members().empty()) {
                changed["bouts"][0]["over"] = true;
            } else if (const auto game = successors.find(item["game"].text_or()); game != successors.end()) {
                // Its second way had no countdown.
                changed.update({{"game", game->second},
                                {"most_sides", 24},
                                {"way", item["way"].integer_or(0, 0, 1) * 3},
                                {"sides", Json::array()}});
            }
        }
        if (after != before) {
            store.write(party::Evening::file_name, after.dump() + '\n');
        }
    });
}

} // namespace parlour::migrations
