#include "dice/expedition/expedition_table.hpp"
#include "dice/expedition/policy.hpp"
#include "dice/expedition/review.hpp"
#include "dice/table/stakes.hpp"
#include "tests/support/laptop.hpp"

using namespace parlour;
using namespace parlour::test;
using dice::Expedition;
using dice::ExpeditionTable;

namespace {

using Stage = Expedition::Phase;

bool sets_records(const ExpeditionTable& table) {
    return std::any_cast<dice::ExpeditionView>(table.view({}, {}).detail).sets_records;
}

/// Takes one step, saves, and says whether there was one. Throws are played as well as can be, or else kept.
bool step_on(Laptop& laptop, ExpeditionTable& table, bool well = true) {
    const dice::SoloView view = table.view({}, {});
    if (table.expedition().phase() != Stage::playing) {
        return laptop.send(table, dice::Choose{0});
    }
    if (view.standing.over()) {
        return laptop.send(table, dice::Request::move_on);
    }
    if (!view.standing.tray.waiting) {
        return laptop.send(table, dice::Roll{});
    }
    if (!well) {
        return laptop.send(table, dice::Keep{});
    }
    laptop.solve(table);
    return laptop.send(table, table.view({}, {}).solution->choices(view.round.moment()).front().action);
}

std::unique_ptr<ExpeditionTable> played_to(Stage stage, Laptop& laptop, const Record& record,
                                           bool well = true) {
    auto table = laptop.begin<ExpeditionTable>(record);
    while (table->expedition().phase() != stage) {
        REQUIRE(step_on(laptop, *table, well));
    }
    return table;
}

/// With no solver: a throw is changed only for a sure win.
Expedition played_by_lot(const dice::ExpeditionMap& map, Seed seed) {
    Random random(seed, Stream::bots, 0);
    Expedition expedition(map, {1, seed});
    while (expedition.phase() != Stage::over) {
        if (expedition.phase() != Stage::playing) {
            expedition.choose(static_cast<std::size_t>(random.below(static_cast<int>(expedition.options()))));
            continue;
        }
        dice::SeededRound played = map.open(expedition.round());
        while (!played.round().standing().over()) {
            played.act(played.round().standing().tray.waiting
                           ? dice::way_to_win(played.round()).value_or(dice::Keep{})
                           : dice::Roll{});
        }
        expedition.leave(played);
    }
    return expedition;
}

/// The first that best play finishes, with the first of every option.
std::unique_ptr<ExpeditionTable> finished_expedition(Laptop& laptop, party::GuestId guest) {
    for (Seed seed = 0;; ++seed) {
        REQUIRE(seed < 20);
        auto table = played_to(Stage::over, laptop, dice::new_expedition("one", {1, seed}));
        if (table->expedition().is_finished()) {
            laptop.sit(*table, guest);

            return table;
        }
    }
}

} // namespace

TEST_CASE("an expedition survives a kill after every step, and goes on as it would have", "[long]") {
    for (const std::string game : {"one", "xob"}) {
        Laptop calm;
        const auto whole = played_to(Stage::over, calm, dice::new_expedition(game, {1, 3}));
        REQUIRE(whole->expedition().picks().size() >= 3);

        Laptop shaky;
        auto table = shaky.begin<ExpeditionTable>(dice::new_expedition(game, {1, 3}));
        while (step_on(shaky, *table)) {
            const Json before = table->expedition().write();
            table = shaky.resume<ExpeditionTable>(game);
            REQUIRE(table->expedition().write() == before);
        }
        CHECK(table->expedition().write() == whole->expedition().write());
        CHECK(sets_records(*table));
        CHECK(shaky.troubles.empty());
        CHECK(shaky.party->book().tallies(party::GuestId::nobody)[game].rounds == 1);
    }
}

TEST_CASE("three lost rounds end an expedition, and each has new dice") {
    Laptop laptop;
    const auto table = played_to(Stage::over, laptop, dice::new_expedition("xob", {5, 1}), false);
    const Expedition& lost = table->expedition();
    CHECK(lost.lives() == 0);
    CHECK(std::ssize(lost.attempts()) ==
          lost.rooms_won() + 3 + std::ranges::count(lost.attempts(), true, &Expedition::Attempt::healed));
    std::set<Seed> seeds;
    for (const Expedition::Attempt& attempt : lost.attempts()) {
        seeds.insert(attempt.round.seed);
        CHECK(summary_of(record_text(attempt.round))["result"] == (attempt.won ? "won" : "lost"));
    }
    CHECK(seeds.size() == lost.attempts().size());
    CHECK(laptop.party->book().tallies(party::GuestId::nobody)["xob"].level == 0);
}

TEST_CASE("finishing opens the next level for that guest, and the code gives the same rooms for no record",
          "[long]") {
    Laptop laptop;
    const party::GuestId ada = laptop.guest("Ada");
    const auto table = finished_expedition(laptop, ada);
    const Expedition& done = table->expedition();
    laptop.relaunch();
    const party::Tally tally = laptop.party->book().tallies(ada)["one"];
    CHECK(tally.level == 1);
    CHECK(tally.best.at("expedition-1") == done.score());
    CHECK(done.score() >= 1200);
    CHECK(laptop.party->book().tallies(laptop.guest("Bo"))["one"].level == 0);

    const dice::Judgement judgement = dice::judgement_of(done);
    CHECK(judgement.decisions >= dice::expedition_rooms);
    CHECK(judgement.best == judgement.decisions);

    const auto again = played_to(Stage::over, laptop, dice::record_of_code(table->code().value_or("")));
    CHECK(again->expedition().write()["rounds"] == done.write()["rounds"]);
    CHECK_FALSE(sets_records(*again));
}

TEST_CASE("an expedition gives no second look") {
    Laptop laptop;
    const auto table = played_to(Stage::playing, laptop, dice::new_expedition("one", {1, 3}));
    CHECK_FALSE(table->code());
    CHECK_FALSE(laptop.send(*table, dice::Roll{{1, 2}}));
    CHECK_FALSE(laptop.send(*table, dice::Request::move_on));
    while (!table->view({}, {}).standing.over()) {
        REQUIRE(step_on(laptop, *table, false));
        REQUIRE_FALSE(table->view({}, {}).offers.has(dice::Request::take_back));
    }
    CHECK_FALSE(table->view({}, {}).can_retry());

    Record copy = table->record();
    party::RoundLabel().write(copy.table);
    CHECK_FALSE(sets_records(*laptop.begin<ExpeditionTable>(copy)));
}

TEST_CASE("the weekly expedition lasts from Monday to Sunday, and a second try sets no record") {
    using namespace std::chrono;
    Laptop laptop;

    const auto on = [&](int date, const char* name) {
        laptop.party->set_player(laptop.guest(name));
        return laptop.begin<ExpeditionTable>(dice::weekly_try(*laptop.party, "xob", year(2026) / 12 / date));
    };
    const auto monday = on(21, "Ada");
    const auto sunday = on(27, "Bo");
    CHECK(sunday->expedition().round() == monday->expedition().round());
    CHECK(sets_records(*sunday));
    CHECK_FALSE(sets_records(*on(27, "Ada")));
    const auto next = on(28, "Ada");
    CHECK(sets_records(*next));
    CHECK_FALSE(next->expedition().round() == monday->expedition().round());
}

TEST_CASE("an expedition waits while other rounds are played, for the guest whose it is") {
    Laptop laptop;
    const auto table = played_to(Stage::offer, laptop, dice::new_expedition("xob", {1, 3}));
    laptop.sit(*table, laptop.guest("Ada"));

    for (Seed seed = 0; seed < 15; ++seed) {
        laptop.send(*laptop.begin<dice::SoloTable>({.game = "xob", .seed = seed}), dice::Roll{});
    }
    laptop.relaunch();
    CHECK_FALSE(dice::expedition_to_continue(*laptop.party, "xob", laptop.guest("Bo")));
    const Record waiting =
        dice::expedition_to_continue(*laptop.party, "xob", laptop.guest("Ada")).value_or(Record());
    CHECK(laptop.begin<ExpeditionTable>(waiting)->expedition().offer() == table->expedition().offer());
}

TEST_CASE("every charm changes its round, and any seven together give one that replays") {
    for (const std::string game : {"one", "xob"}) {
        const dice::ExpeditionMap& map = dice_game(game).map();
        std::vector<dice::CharmName> charms = map.charms();
        CHECK(charms.size() >= 15);
        for (Seed seed = 0; seed < 40; ++seed) {
            shuffle(std::span(charms), Random(seed, Stream::lots, 0));
            const dice::Room room{1 + static_cast<int>(seed % 5), 1 + static_cast<int>(seed % 8),
                                  seed % 3 == 0, seed};
            const std::array one{std::string(charms.front().name)};
            CAPTURE(game, seed, one[0]);
            // A room may lack the holes or the eaters that a charm works on, but an opponent's has them all.
            const dice::Room lair{room.level, dice::expedition_rooms, false, seed};
            const Record bare = map.round(lair, {});
            CHECK_FALSE((map.is_placed(one[0]) ? map.placed(bare, one[0], map.likely_site(bare))
                                               : map.round(lair, one)) == bare);
            std::vector<std::string> seven(7);
            std::ranges::transform(std::span(charms).first(7), seven.begin(),
                                   [](const auto& charm) { return std::string(charm.name); });
            CHECK(summary_of(record_text(map.round(room, seven)))["result"].is_null());
        }
    }
}

TEST_CASE("every room has Nudge, tokens and a way to earn more, and a charm goes on any square") {
    const std::string game = GENERATE("one", "xob");
    const dice::ExpeditionMap& map = dice_game(game).map();
    for (int number = 1; number <= dice::expedition_rooms; ++number) {
        const Record room = map.round({1 + (number % 5), number, false, 7}, {});
        CAPTURE(game, number);
        CHECK(room.rules["tricks"] == Json{"nudge"});
        CHECK(room.rules["tokens"] >= 1);
        CHECK(std::ranges::count(room.rules["twists"], Json(game == "one" ? "second-wind" : "patience")) ==
              1);
        for (int site = 0; site < map.squares(room); ++site) {
            const char* charm =
                game == "one" ? (site % 2 == 0 ? "mousetrap" : "cloche") : (site % 2 == 0 ? "wand" : "map");
            REQUIRE_FALSE(map.open(map.placed(room, charm, site)).round().standing().over());
        }
    }
}

TEST_CASE("the mine's charms change the squares that their cards name") {
    const dice::ExpeditionMap& map = dice_game("xob").map();
    const auto count = [&](const std::vector<std::string>& charms, const char* square) {
        const Record lair = map.round({1, dice::expedition_rooms, false, 7}, charms);
        std::ptrdiff_t found = 0;
        for (const Json& face : lair.setup["board"]["faces"]) {
            found += std::ranges::count(face, Json(square));
        }
        return found;
    };
    CHECK(count({"muzzle"}, "treasure 10") == count({}, "treasure 10") + count({}, "eater 5"));
    CHECK(count({"sword", "shield", "bait"}, "battle 15") ==
          count({}, "battle 10") + count({}, "eater 10") + count({}, "eater 15"));
    const Json faces = map.placed(map.round({}, {}), "wand", 1).setup["board"]["faces"];
    CHECK((faces[0][1] == "treasure 15" && faces[1][0] == "treasure 15"));
}

TEST_CASE("an offer has at most one plain charm, none of the last offer's, and no heirloom", "[long]") {
    const dice::ExpeditionMap& map = dice_game(GENERATE("one", "xob")).map();
    const std::vector<dice::CharmName> charms = map.charms();
    int offers = 0;
    for (Seed seed = 0; seed < 30; ++seed) {
        std::vector<std::string> last;
        const Expedition played = played_by_lot(map, seed);
        for (const Expedition::Pick& pick : played.picks()) {
            int plain = 0;
            REQUIRE(pick.offered.size() == Expedition::offer_size);
            for (const std::string& name : pick.offered) {
                const dice::CharmName& charm = *std::ranges::find(charms, name, &dice::CharmName::name);
                plain += charm.plain ? 1 : 0;
                CHECK(charm.tier != dice::Tier::heirloom);
                CHECK(std::ranges::count(last, name) == 0);
            }
            CHECK(plain <= 1);
            last = pick.offered;
            ++offers;
        }
    }
    CHECK(offers > 24);
}

TEST_CASE("only the safe door gives a life back, and the rich one is harder and pays double", "[long]") {
    const dice::ExpeditionMap& map = dice_game(GENERATE("one", "xob")).map();
    int healed = 0;
    for (Seed seed = 0; seed < 80; ++seed) {
        const Expedition played = played_by_lot(map, seed);
        int lives = Expedition::first_lives;
        for (const Expedition::Attempt& attempt : played.attempts()) {
            CHECK(attempt.healed ==
                  (attempt.won && attempt.room.is_fork() && !attempt.room.rich && lives < 3));
            healed += attempt.healed ? 1 : 0;
            lives += (attempt.healed ? 1 : 0) - (attempt.won ? 0 : 1);
        }
        CHECK(played.lives() == lives);
    }
    CHECK(healed > 0);
    const std::vector<double> chances =
        dice::chances_of(map, std::array{map.round({1, 5, false, 1}, {}), map.round({1, 5, true, 1}, {})});
    CHECK(chances[0] - chances[1] > 0.05);
    CHECK(Expedition::points_for({1, 5, true}, 2) == 280);
    CHECK(Expedition::points_for({1, 5, false}, 2) == 140);
}

TEST_CASE("only a guest's first expedition teaches") {
    Laptop laptop;
    const auto teaches = [&](const char* name) {
        laptop.party->set_player(laptop.guest(name));
        const auto table = laptop.begin<ExpeditionTable>(dice::new_expedition("xob", {1, 3}));
        table->begin(*laptop.party);
        return std::any_cast<dice::ExpeditionView>(table->view({}, {}).detail).teaches;
    };
    CHECK(teaches("Ada"));
    laptop.sit(*played_to(Stage::over, laptop, dice::new_expedition("xob", {5, 1}), false),
               laptop.guest("Ada"));
    CHECK_FALSE(teaches("Ada"));
    CHECK(teaches("Bo"));
}

TEST_CASE("an expedition from before Nudge was free goes on from its room, with a token in its place") {
    Laptop laptop;
    const auto open = [&](const char* name) {
        return laptop.begin<ExpeditionTable>(
            parse_record(sample(std::string("format-1-expedition/") + name)));
    };
    const auto placing = open("one-placing.json");
    const Expedition& house = placing->expedition();
    CHECK(house.phase() == Stage::door);
    CHECK(house.room().number == 3);
    CHECK(house.lives() == 2);
    CHECK(house.charms() == std::vector<std::string>{"token", "plank"});
    CHECK(house.round().rules["tokens"] ==
          house.map().round(house.room(), {}).rules["tokens"].get<int>() + 1);

    const Record stored = parse_record(sample("format-1-expedition/xob-playing.json"));
    const auto playing = open("xob-playing.json");
    CHECK(playing->expedition().room().number == 7);
    CHECK(playing->expedition().charms() ==
          std::vector<std::string>{"purse", "wand", "token", "pickaxe", "salamander", "muzzle"});
    CHECK(playing->record().setup == stored.setup);
    CHECK(playing->record().actions == stored.actions);
    while (playing->expedition().phase() == Stage::playing) {
        REQUIRE(step_on(laptop, *playing, false));
    }
    CHECK(laptop.resume<ExpeditionTable>("xob")->expedition().write() == playing->expedition().write());
    CHECK(open("one.json")->expedition().phase() == Stage::over);
    CHECK(laptop.troubles.empty());
}

TEST_CASE("the policies rank as they should", "[long]") {
    const auto rooms_won = [](dice::Policy policy) {
        int won = 0;
        const Json report = dice::play_expeditions(dice_game("one").map(), {}, 4, policy);
        for (const Json& room : report["rooms"]) {
            won += room["won"].get<int>();
        }
        return won;
    };
    CHECK(rooms_won(dice::Policy::best) > rooms_won(dice::Policy::thrifty));
    CHECK(rooms_won(dice::Policy::thrifty) > rooms_won(dice::Policy::keep));
}

TEST_CASE("a frozen expedition opens whole, and a damaged one is refused by its place and set aside") {
    const Json frozen = Json::parse(sample("format-1-expedition/xob.json"));
    Laptop laptop;
    const auto table = laptop.begin<ExpeditionTable>(parse_record(frozen.dump()));
    const Json written = table->expedition().write();
    for (const char* part : {"level", "seed", "phase", "offer", "rounds"}) {
        CHECK(written[part] == frozen["table"]["expedition"][part]);
    }
    CHECK(table->expedition().charms() ==
          std::vector<std::string>{"purse", "wand", "token", "pickaxe", "salamander"});

    const auto fault_with = [&](const std::string& place, const Json& value) {
        Json damaged = frozen;
        damaged[Json::json_pointer("/table/expedition" + place)] = value;
        return fault_in([&] { laptop.party->open(parse_record(damaged.dump())); });
    };
    CHECK_THAT(fault_with("/level", 6), containing("table.expedition.level"));
    CHECK_THAT(fault_with("/picks/0/offered/1", "laser"), containing("table.expedition.picks[0].offered[1]"));
    CHECK_THAT(fault_with("/picks", Json::array()), containing("one pick for each win"));
    CHECK_THAT(fault_with("/rounds/0/record/actions", Json::array()), containing("should be over"));
    CHECK_THAT(fault_with("/phase", "over"), containing("does not follow"));
    for (const char* place : {"/seed", "/origin", "/rounds", "/rounds/0", "/rounds/0/record", "/picks/0",
                              "/picks/0/taken", "/offer"}) {
        for (const Json& odd : odd_values()) {
            REQUIRE_NOTHROW(fault_with(place, odd));
        }
    }

    Json damaged = frozen;
    damaged["table"]["expedition"]["level"] = "high";
    laptop.disk.files = {{"saves/xob.json", damaged.dump()}};
    laptop.relaunch();
    CHECK(laptop.party->library().current("xob") == nullptr);
    CHECK(laptop.troubles.size() == 1);
    CHECK(std::ranges::count(laptop.disk.files | std::views::values, damaged.dump()) == 1);
}
