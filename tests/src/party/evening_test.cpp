#include "dice/table/solo_table.hpp"
#include "games/one/game.hpp"
#include "games/quadropus/table.hpp"
#include "games/soqquadro/game.hpp"
#include "games/soqquadro/table.hpp"
#include "games/xob/game.hpp"
#include "group/table.hpp"
#include "party/evening/awards.hpp"
#include "tests/support/laptop.hpp"

#include <numeric>
#include <set>

namespace parlour::party {
namespace {

using namespace std::chrono_literals;
using test::Laptop;

const std::array<ProgrammeGame, 4> all_games{{{"one-hunt", {Format::everybody, 8, false, 24}},
                                              {"xob-raid", {Format::everybody, 8, false, 24}},
                                              {"quadropus", {Format::tournament, 5, false, 24}},
                                              {"soqquadro", {Format::teams, 22, true, 6}}}};

std::vector<GuestId> crowd_of(Laptop& laptop, std::size_t count) {
    std::vector<GuestId> guests;
    while (guests.size() < count) {
        guests.push_back(laptop.guest("Guest " + std::to_string(guests.size())));
    }
    return guests;
}

std::string games_of(const Evening& evening) {
    std::string names;
    for (const ProgrammeItem& act : evening.programme()) {
        // A capital counts double.
        names += static_cast<char>(act.doubled ? std::toupper(act.game.front()) : act.game.front());
    }
    return names;
}

Record record_for(Laptop& laptop, const Fixture& fixture) {

    Record record = find_game(fixture.game).party_record(*laptop.party, fixture);
    RoundLabel{.id = fixture.round}.write(record.table);
    return record;
}

/// Takes some of the actions that the rules offer, at random.
template <class Rules>
Record played_on(const Record& record, Random& random) {
    auto session = Session<Rules>::open(record);
    for (int steps = random.below(60); steps > 0 && !session.over(); --steps) {
        const auto offered = session.offered();
        session.act(offered.at(static_cast<std::size_t>(random.below(static_cast<int>(offered.size())))));
    }
    Record later = session.record();
    later.table = record.table;
    return later;
}

void play_together(Laptop& laptop, group::Table& table, Random& random) {
    for (int steps = random.below(300); steps > 0; --steps) {
        const auto seat =
            static_cast<std::size_t>(random.below(static_cast<int>(table.seating().seats().size())));
        if (!table.take({}, group::Pick{seat, static_cast<std::size_t>(random.below(2))}, laptop.now)) {
            table.take({}, group::Next{}, laptop.now);
        }
    }
}

/// Plays a part of the fixture's game, and may be killed between its save and its counting.
void play_a_while(Laptop& laptop, const Fixture& fixture, Random& random) {
    Record record = laptop.party->saved_game(fixture).value_or(record_for(laptop, fixture));
    if (record.game == "quadropus" || record.game == "soqquadro") {
        record = record.game == "quadropus" ? played_on<quadropus::Rules>(record, random)
                                            : played_on<soqquadro::Rules>(record, random);
    }
    const std::unique_ptr<Table> table = laptop.party->open(record);
    if (auto* together = dynamic_cast<group::Table*>(table.get())) {
        play_together(laptop, *together, random);
    }
    if (random.below(2) == 0) {
        laptop.party->save(*table);
    } else {
        laptop.party->library().keep(*table, laptop.now);
        laptop.relaunch();
    }
}

TEST_CASE("a programme has no game twice, ends on its longest, and has no running where nobody may") {
    Laptop laptop;
    const std::vector<GuestId> eight = crowd_of(laptop, 8);
    CHECK(games_of(Evening::plan(all_games, eight, {180, true}, 1)) == "oqxS");
    CHECK(games_of(Evening::plan(all_games, eight, {60, false}, 1)) == "oxQ");
    CHECK(games_of(Evening::plan(all_games, eight, {20, true}, 1)) == "oX");
    CHECK(games_of(Evening::plan(all_games, eight, {10, true}, 1)) == "o");
    CHECK(games_of(Evening::plan(all_games, crowd_of(laptop, 24), {40, true}, 1)) == "oxS");
}

TEST_CASE("a new length changes only what is still to come, and the last game pays double") {
    Laptop laptop;
    Evening evening = Evening::plan(all_games, crowd_of(laptop, 8), {20, true}, 1);
    std::set<std::string> rounds;
    const auto play = [&] {
        const Fixture fixture = evening.begin({}).value_or(Fixture());
        CHECK(rounds.insert(fixture.round).second);
        Result result{.round = fixture.round, .players = {{fixture.sides.at(0).at(0), true}}, .points = 5};
        evening.take(result);
        return result.players[0].points.value_or(result.points);
    };
    CHECK(play() == 5);
    evening.replan(all_games, {60, true});
    CHECK(games_of(evening) == "oxqS");
    evening.set_skipped(2, true);
    evening.replan(all_games, {60, false});
    evening = Evening::read(evening.write());
    CHECK(games_of(evening) == "oqX");
    CHECK(evening.wishes() == Evening::Wishes{60, false});
    CHECK(play() == 10);
    evening.replan(all_games, {90, true});
    CHECK(games_of(evening) == "oqXs");
    CHECK(play() == 5);
}

TEST_CASE("partners are drawn together, whoever wants whom, and nobody is left out") {
    Laptop laptop;
    const std::vector<GuestId> all = crowd_of(laptop, 24);
    for (Seed seed = 0; seed < 300; ++seed) {
        Random random(seed, Stream::lots, 0);
        const int count = 3 + random.below(22);
        const std::vector<GuestId> guests(all.begin(), all.begin() + count);
        const DrawBasis one_pair{{}, {{guests[0], guests[1]}}};
        DrawBasis tangle;
        for (const GuestId guest : guests) {
            tangle.partners[guest] = all.at(static_cast<std::size_t>(random.below(count)));
        }
        for (const Format& format : {all_games[2].format, all_games[3].format}) {
            CAPTURE(seed, format.kind);
            for (const std::vector<GuestId>& side : draw_sides(format, guests, one_pair, seed)) {
                CHECK(std::ranges::count(side, guests[0]) == std::ranges::count(side, guests[1]));
            }
            const Sides sides = draw_sides(format, guests, tangle, seed);
            std::multiset<GuestId> drawn;
            for (const std::vector<GuestId>& side : sides) {
                drawn.insert(side.begin(), side.end());
                CHECK((!side.empty() && side.size() <= (format.kind == Format::tournament ? 3U : 4U)));
            }
            CHECK(drawn == std::multiset(guests.begin(), guests.end()));
            CHECK((sides.size() >= 2 && sides.size() <= format.most_sides));
        }
    }
}

TEST_CASE("the host skips, adds and reorders, and a night that is left for six hours is over") {
    Laptop laptop;
    const std::vector<GuestId> guests = crowd_of(laptop, 4);
    laptop.party->change_evening([&](Evening& evening) {
        evening = Evening::plan(all_games, guests, {20, true}, 1);
        evening.add(all_games[3]);
        evening.postpone(2);
        evening.set_skipped(0, true);
    });
    laptop.relaunch();
    CHECK(games_of(laptop.party->evening()) == "oqsX");
    CHECK(laptop.party->evening().current() == 1);
    laptop.wait(6h);
    CHECK_FALSE(laptop.party->evening().is_on());
}

TEST_CASE("a draw leaves nobody out, makes teams of a size, and parts the leaders") {
    Laptop laptop;
    const std::vector<GuestId> all = crowd_of(laptop, 24);
    for (std::size_t count = 2; count <= all.size(); ++count) {
        const std::vector<GuestId> guests(all.begin(), all.begin() + static_cast<std::ptrdiff_t>(count));
        for (const ProgrammeGame& game : all_games) {
            CAPTURE(count, game.game);
            const Sides sides = draw_sides(game.format, guests, {{{guests[0], 9}, {guests[1], 8}}}, count);
            std::multiset<GuestId> drawn;
            for (const std::vector<GuestId>& side : sides) {
                drawn.insert(side.begin(), side.end());
                CHECK(std::ranges::count(side, guests[0]) + std::ranges::count(side, guests[1]) < 2);
            }
            CHECK(drawn == std::multiset(guests.begin(), guests.end()));
            CHECK(sides.size() <= game.format.most_sides);
            const auto [smallest, largest] = std::ranges::minmax(sides, {}, &std::vector<GuestId>::size);
            CHECK(largest.size() - smallest.size() <= 1);
        }
    }
    CHECK(draw_sides(all_games[0].format, all, {}, 1).size() == all.size());
}

TEST_CASE("a tournament of 4 to 24 takes one match fewer than it has teams, and a bye costs no points") {
    Laptop laptop;
    const std::vector<GuestId> all = crowd_of(laptop, 24);
    for (std::size_t count = 4; count <= all.size(); ++count) {
        Evening evening =
            Evening::plan({}, {all.begin(), all.begin() + static_cast<std::ptrdiff_t>(count)}, {}, count);
        evening.add(all_games[2]);
        std::set<GuestId> played;
        std::map<GuestId, int> points;
        std::size_t matches = 0;
        for (std::optional<Fixture> match; (match = evening.begin({})); ++matches) {
            REQUIRE(matches < count);
            Result result{.round = match->round, .points = 3};
            for (const std::size_t side : {0U, 1U}) {
                for (const GuestId guest : match->sides.at(side)) {
                    result.players.push_back({guest, side == matches % 2});
                    played.insert(guest);
                }
            }
            evening.take(result);
            for (const Result::Player& player : result.players) {
                points[player.guest] += player.points.value_or(player.won ? result.points : 0);
            }
        }
        const ProgrammeItem& act = evening.programme().front();
        CAPTURE(count);
        CHECK(matches == (count / 2) - 1);
        CHECK(played.size() == count);
        CHECK(points[act.sides.at(act.bracket().at(1).value_or(99)).front()] ==
              3 * static_cast<int>(std::bit_width(act.bracket().leaves() - 1)));
    }
}

TEST_CASE("a team that leaves gives its match away, and a deciding round that is taken back reopens it") {
    Laptop laptop;
    const std::vector<GuestId> guests = crowd_of(laptop, 8);
    Evening evening = Evening::plan({}, guests, {}, 1);
    evening.add(all_games[2]);
    const Fixture first = evening.begin({}).value_or(Fixture());
    Result result{.round = first.round, .players = {{first.sides.at(0).at(0), true}}};
    evening.take(result);
    evening.withdraw(first.round);
    CHECK(evening.begin({}).value_or(Fixture()).round == first.round);
    for (const GuestId guest : first.sides[0]) {
        evening.dismiss(guest);
    }
    CHECK(evening.programme()[0].bracket().at(2) == 3);
    const GuestId late = laptop.guest("Late");
    evening.welcome(late);
    CHECK(std::ranges::any_of(evening.programme()[0].sides,
                              [late](const auto& side) { return std::ranges::count(side, late) > 0; }));
    CHECK(std::ranges::count(evening.programme()[0].sides[0], late) == 0);
}

TEST_CASE("a whole evening is played to its awards, through joins, leaves and kills", "[long]") {
    const Seed seed = GENERATE(1U, 2U, 3U, 4U, 5U, 6U);
    CAPTURE(seed);
    Random random(seed, Stream::lots, 0);
    Laptop laptop;
    const std::vector<GuestId> all = crowd_of(laptop, 24);
    const auto anybody = [&] { return all.at(static_cast<std::size_t>(random.below(24))); };
    laptop.party->change_evening([&](Evening& evening) {
        evening =
            Evening::plan({}, {all.begin(), all.begin() + static_cast<std::ptrdiff_t>(seed * 4)}, {}, seed);
        std::ranges::for_each(all_games, [&](const ProgrammeGame& game) { evening.add(game); });
    });

    std::map<std::string, std::set<GuestId>> sat_down;
    for (int steps = 0;; ++steps) {
        REQUIRE(steps < 2'000);
        for (const ProgrammeGame& game : all_games) {
            laptop.party->library().current(game.game);
        }
        const DrawBasis form{laptop.party->book().tonight(laptop.now)};
        std::optional<Fixture> fixture;
        laptop.party->change_evening([&](Evening& evening) {
            // Between games, so that the test can tell who sat down to each.
            if (evening.current() && !evening.programme()[*evening.current()].is_under_way()) {
                evening.welcome(anybody());
                evening.dismiss(evening.guests().size() > 3 ? anybody() : GuestId::nobody);
            }
            fixture = evening.begin(form);
        });
        if (!fixture) {
            break;
        }
        for (const std::vector<GuestId>& side : fixture->sides) {
            sat_down[fixture->round].insert(side.begin(), side.end());
        }
        play_a_while(laptop, *fixture, random);
        laptop.wait(10s);
    }

    laptop.relaunch();
    CHECK(laptop.troubles.empty());
    CHECK(std::ranges::all_of(laptop.party->evening().programme(), &ProgrammeItem::is_done));
    const std::vector<Score> scores = laptop.party->book().tonight(laptop.now);
    for (const Score& score : scores) { // A seat that is added at random has no name.
        if (score.guest == GuestId::nobody) {
            continue;
        }
        CHECK(score.rounds == std::ranges::count_if(sat_down, [&](const auto& round) {
                  return round.second.contains(score.guest);
              }));
    }
    std::set<std::string> kinds;
    for (const Score& score : scores) {
        for (const auto& [kind, figure] : score.feats) {
            kinds.insert(kind);
        }
    }
    const std::vector<Award> awards =
        awards_for(scores, laptop.party->evening().guests(), {kinds.begin(), kinds.end()});
    for (const GuestId guest : laptop.party->evening().guests()) {
        CHECK(std::ranges::count(awards, guest, &Award::guest) == 1);
    }
    for (const Award& award : awards) {
        for (const Score& score : scores) {
            if (const auto feat = score.feats.find(award.kind); feat != score.feats.end()) {
                CHECK((score.guest != award.guest || feat->second == award.figure));
                CHECK((!award.unbeaten || feat->second == 0 || feat->second <= award.figure));
            }
        }
    }
    laptop.party->start_new_evening();
    laptop.relaunch();
    CHECK_FALSE(laptop.party->evening().is_on());
    CHECK(laptop.party->book().tonight(laptop.now).empty());
    CHECK(laptop.totals(scores.front().guest) != "0/0");
}

TEST_CASE("winning ONE alone twenty times scores less than one match of Quadropus") {
    Laptop laptop;
    const GuestId ada = laptop.guest("Ada");
    for (int round = 0; round < 20; ++round) {
        const auto table = laptop.begin<dice::SoloTable>({.game = "one", .setup = {{"mouse", 1}}});
        laptop.sit(*table, ada);
        REQUIRE(laptop.send(*table, dice::Roll{{2, 1}}));
        laptop.relaunch();
    }
    const Score score = laptop.party->book().tonight(laptop.now).front();
    CHECK(score.wins == 20);
    CHECK(score.points == 1);
    CHECK(score.points < quadropus::Table::points);
}

TEST_CASE("a guest book from before races and feats opens whole") {
    const GuestBook book =
        migrations::guests_with_totals(Json::parse(test::sample("format-1-party/guests.json")));
    const std::vector<Score> tonight = book.tonight({.wall = 1'798'206'000s});
    REQUIRE(tonight.size() == 1);
    CHECK(std::pair(tonight[0].points, tonight[0].rounds) == std::pair(3, 4));
    CHECK(book.tallies(tonight[0].guest)["one"].best == std::map<std::string, int>{{"classic", -4}});
}

TEST_CASE("the frozen evening opens whole, and a damaged one is set aside or still plays") {
    Laptop upgraded;
    upgraded.disk.files["evening.json"] = test::sample("format-1-party/evening.json");
    upgraded.relaunch();
    const Json file = Json::parse(upgraded.disk.files.at("evening.json"));
    Json expected = Json::parse(test::sample("format-1-party/evening.json"));
    expected["programme"][0]["kind"] = "everybody";
    REQUIRE(file == expected);
    const Evening frozen = Evening::read(file);
    expected["began"] = expected["touched"];
    for (Json& act : expected["programme"]) {
        act.erase("way");
    }
    CHECK(frozen.write() == expected);
    CHECK(frozen.is_on());

    const Json flat = file.flatten();
    for (const auto& member : flat.items()) {
        for (const Json& odd : test::odd_values()) {
            Json damaged = file;
            damaged[Json::json_pointer(member.key())] = odd;
            Laptop laptop;
            laptop.now.wall = std::chrono::seconds(frozen.touched);
            laptop.disk.files[Evening::file_name] = damaged.dump();
            laptop.party->change_evening([](Evening& evening) { evening.begin({}); });
            CHECK(laptop.troubles.size() == laptop.disk.files.count("evening.json.set-aside-1"));
        }
    }
}

} // namespace
} // namespace parlour::party
