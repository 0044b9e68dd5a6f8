#include "dice/daily/daily.hpp"
#include "dice/table/solo_table.hpp"
#include "engine/limits.hpp"
#include "games/soqquadro/table.hpp"
#include "tests/support/laptop.hpp"

#include <algorithm>
#include <set>

namespace parlour::party {
namespace {

using namespace std::chrono_literals;
using test::Laptop;
using test::sample;

/// A round of ONE that has had some turns, and needs many more.
Record round_under_way(Seed seed, int turns = 1) {
    Record record{.game = "one", .seed = seed};
    for (int turn = 0; turn < turns; ++turn) {
        record.actions.push_back({{"do", "roll"}, {"cat", 1}, {"mouse", 1}});
    }
    return record;
}

std::vector<Seed> seeds_kept(Laptop& laptop) {
    std::vector<Seed> seeds;
    for (const Library::Entry& entry : laptop.unfinished()) {
        seeds.push_back(entry.record().seed);
    }
    return seeds;
}

void copy_released_folder(Laptop& laptop) {
    for (const char* file :
         {"settings.json", "statistics.json", "saves/one.json", "saves/one.replaced.json", "saves/xob.json",
          "saves/xob.replaced.json", "saves/quadropus.json", "saves/soqquadro.json"}) {
        laptop.disk.files[file] = sample(std::string("format-1-folder/") + file);
    }
    laptop.relaunch();
}

TEST_CASE("what a full disk refuses is held and tried again, with one warning each time it fills") {
    Laptop laptop;
    Store& store = *laptop.store;
    for (const std::size_t warnings : {1U, 2U}) {
        const std::string name = "workshop/" + std::to_string(warnings) + ".json";
        laptop.disk.full = true;
        store.write(name, "early");
        store.write(name, "late");
        store.retry();
        CHECK_FALSE(store.is_saved());
        CHECK(store.awaits_retry());
        CHECK(store.stems_in("workshop").size() == warnings);
        std::string held;
        store.read(name, [&](std::string_view text) { held = text; });
        CHECK(held == "late");
        REQUIRE(laptop.troubles.size() == warnings);
        CHECK(laptop.troubles.back().kind == Trouble::cannot_save);

        laptop.disk.full = false;
        store.retry();
        CHECK(store.is_saved());
        CHECK_FALSE(store.awaits_retry());
        CHECK(laptop.disk.files.at(name) == "late");
    }
}

TEST_CASE("an unusable file is set aside, and never over another") {
    const std::string text = GENERATE("{", R"({"format": 2})", R"({"format": 1, "game": "xob"})");
    Laptop laptop;
    laptop.disk.files = {{"saves/one.json", text}, {"saves/one.json.set-aside-1", "older"}};
    laptop.begin(round_under_way(1));
    REQUIRE(laptop.troubles.size() == 1);
    CHECK(laptop.troubles[0].kind == Trouble::set_aside);
    CHECK(laptop.disk.files.at(laptop.troubles[0].kept_as) == text);
    CHECK(laptop.disk.files.at("saves/one.json.set-aside-1") == "older");
    CHECK(laptop.store->is_saved());
}

TEST_CASE("an unusable file that cannot be moved is not written over until it can") {
    Laptop laptop;
    laptop.disk.files["guests.json"] = "{";
    laptop.disk.read_only = true;
    laptop.guest("Ada");
    CHECK(laptop.troubles.at(0).kind == Trouble::left_alone);
    CHECK_FALSE(laptop.store->is_saved());
    laptop.disk.read_only = false;
    laptop.store->retry();
    CHECK(laptop.disk.files.at("guests.json.set-aside-1") == "{");
    CHECK_THAT(laptop.disk.files.at("guests.json"), containing("Ada"));
}

TEST_CASE("a file that would be too large to read is not written") {
    Laptop laptop;
    laptop.store->write("large.json", std::string(limits::file_bytes + 1, ' '));
    CHECK(laptop.disk.files.empty());
    CHECK_THAT(laptop.troubles.at(0).cause.words(), containing("16 MB"));
}

TEST_CASE("every unfinished round is kept, however many follow it") {
    Laptop laptop;
    laptop.disk.files["saves/one.json"] = sample("format-1/contest-between-guests.json");
    laptop.relaunch();
    const Seed contest_seed = seeds_kept(laptop).at(0);
    laptop.begin(dice::round_of({"one", dice::tactics_preset, 99}));
    for (Seed seed = 1; seed <= 13; ++seed) {
        laptop.wait(1s);
        laptop.begin(round_under_way(seed));
    }
    laptop.relaunch();
    REQUIRE(seeds_kept(laptop) == std::vector<Seed>{13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, contest_seed});
    CHECK(laptop.disk.list("saves/unfinished").size() == 13);

    const dice::SoloView view =
        laptop.begin<dice::SoloTable>(laptop.unfinished().back().record())->view({}, {});
    CHECK(laptop.party->roster().name_of(view.player) == "Di");
}

TEST_CASE("the round just left is kept even if the clock has gone back") {
    Laptop laptop;
    for (Seed seed = 1; seed <= 11; ++seed) {
        laptop.begin(round_under_way(seed));
    }
    laptop.now.wall = -1h;
    laptop.begin(round_under_way(20));
    laptop.begin(round_under_way(21));
    laptop.relaunch();
    CHECK(std::ranges::count(seeds_kept(laptop), 20U) == 1);
}

TEST_CASE("continuing a shelved round trades places with the one in progress") {
    Laptop laptop;
    laptop.begin(round_under_way(1));
    laptop.begin(round_under_way(2));
    laptop.wait(1s);
    laptop.begin(laptop.unfinished().back().record());
    CHECK(laptop.resume("one")->record().seed == 1);
    CHECK(seeds_kept(laptop) == std::vector<Seed>{1, 2});
    CHECK(laptop.disk.list("saves/unfinished").size() == 1);
}

TEST_CASE("on a full disk no round loses its only copy") {
    Laptop laptop;
    laptop.begin(round_under_way(1));
    laptop.begin(round_under_way(2));
    const auto before = laptop.disk.files;
    laptop.disk.full = true;
    laptop.wait(1s);
    laptop.begin(laptop.unfinished().back().record());
    CHECK(laptop.disk.files == before);
    laptop.disk.full = false;
    laptop.store->retry();
    laptop.relaunch();
    CHECK(seeds_kept(laptop) == std::vector<Seed>{1, 2});
}

TEST_CASE("try-outs leave the round in progress alone, score nothing, and are all kept") {
    Laptop laptop;
    laptop.begin(round_under_way(1, 3));
    const std::string saved = laptop.disk.files.at("saves/one.json");
    Record trial = round_under_way(2);
    RoundLabel{.try_out = true}.write(trial.table);
    for (int count = 0; count < 5; ++count) {
        laptop.begin(trial);
    }
    const auto table = laptop.begin<dice::SoloTable>(trial);
    CHECK(table->label.try_out);
    CHECK(laptop.unfinished().size() == 7);
    while (!table->result()) {
        REQUIRE(laptop.send(*table, dice::Roll{}));
    }
    CHECK(laptop.begin(laptop.successor(*table, 3))->label.try_out);
    CHECK(laptop.disk.files.at("saves/one.json") == saved);
    CHECK(laptop.party->book().tonight(laptop.now).empty());
}

TEST_CASE("an earlier save of the round in progress opens beside it, and the same save opens as it") {
    Laptop laptop;
    const auto table = laptop.begin<dice::SoloTable>(round_under_way(1));
    const Record earlier = table->record();
    REQUIRE(laptop.send(*table, dice::Roll{{1, 1}}));
    laptop.begin(laptop.party->adopt(table->record()));
    CHECK(laptop.unfinished().size() == 1);

    laptop.begin(laptop.party->adopt(earlier));
    laptop.relaunch();
    REQUIRE(laptop.unfinished().size() == 2);
    CHECK(laptop.unfinished()[0].record().actions.size() == 1);
    CHECK(laptop.unfinished()[1].record().actions.size() == 2);
}

Record round_to_be_won() {
    return {.game = "one", .setup = {{"mouse", 1}}};
}
constexpr dice::Roll winning_throw{{2, 1}};

TEST_CASE("an older copy of a save neither withdraws nor replaces the result that was counted") {
    Laptop laptop;
    const GuestId ada = laptop.guest("Ada");
    const GuestId bo = laptop.guest("Bo");
    const auto table = laptop.begin<dice::SoloTable>(round_to_be_won());
    laptop.sit(*table, ada);
    Record older = table->record();
    REQUIRE(laptop.send(*table, winning_throw));
    REQUIRE(laptop.totals(ada) == "1/1");
    const int rounds_between = GENERATE(0, 101);
    for (int round = 0; round < rounds_between; ++round) {
        laptop.party->change_guests([&](GuestBook& book) {
            book.credit("one", {.round = std::to_string(round), .players = {{}}}, laptop.now);
        });
    }
    laptop.relaunch();
    SECTION("in the data folder") {}
    SECTION("as a file") {
        older = laptop.party->adopt(older);
    }
    const auto copy = laptop.begin<dice::SoloTable>(older);
    CHECK(laptop.totals(ada) == "1/1");
    laptop.sit(*copy, bo);
    REQUIRE(laptop.send(*copy, winning_throw));
    REQUIRE(laptop.send(*copy, dice::Request::take_back));
    REQUIRE(laptop.send(*copy, winning_throw));
    REQUIRE(laptop.send(*laptop.resume<dice::SoloTable>("one"), dice::Request::take_back));
    CHECK(laptop.totals(ada) == "1/1");
    CHECK(laptop.totals(bo) == "0/0");
}

TEST_CASE("taking back the last move of the round in play withdraws its result, after a restart too") {
    Laptop laptop;
    auto table = laptop.begin<dice::SoloTable>(round_to_be_won());
    REQUIRE(laptop.send(*table, winning_throw));
    if (GENERATE(false, true)) {
        table = laptop.resume<dice::SoloTable>("one");
    }
    REQUIRE(laptop.send(*table, dice::Request::take_back));
    CHECK(laptop.totals(GuestId::nobody) == "0/0");
    table = laptop.resume<dice::SoloTable>("one");
    CHECK(laptop.totals(GuestId::nobody) == "0/0");
    REQUIRE(laptop.send(*table, winning_throw));
    CHECK(laptop.totals(GuestId::nobody) == "1/1");
}

TEST_CASE("a discarded round can be brought back") {
    Laptop laptop;
    laptop.begin(round_under_way(1));
    laptop.begin(round_under_way(2));
    const auto before = laptop.disk.files;
    const std::vector<Library::Entry> entries = laptop.unfinished();
    for (const Library::Entry& entry : entries) {
        laptop.party->library().discard(entry);
    }
    CHECK(laptop.disk.files.empty());
    for (const Library::Entry& entry : entries) {
        laptop.party->library().bring_back(entry);
    }
    CHECK(laptop.disk.files == before);
}

TEST_CASE("a released folder's totals are all kept, and its statistics are left as they were") {
    Laptop laptop;
    copy_released_folder(laptop);
    for (int launch = 0; launch < 2; ++launch) {
        laptop.unfinished();
        CHECK(laptop.party->roster().listed().size() == 4);
        CHECK(laptop.totals(laptop.guest("Élodie")) == "2/1");
        CHECK(laptop.totals(laptop.guest("Elodie")) == "1/0");
        CHECK(laptop.totals(laptop.guest("Ada")) == "2/1");
        CHECK(laptop.totals(laptop.guest("Bo")) == "1/1");
        CHECK(laptop.party->book().tonight(laptop.now).size() == 4);
        CHECK(laptop.party->book().dice(dice::die_key("one", 0, 6)) == std::vector{1, 2, 4, 6, 1, 2});
        laptop.relaunch();
    }
    CHECK(laptop.disk.files.at("statistics.json") == sample("format-1-folder/statistics.json"));
    CHECK(laptop.troubles.empty());
}

TEST_CASE("a released folder's saves all open whole, the replaced ones too") {
    Laptop laptop;
    copy_released_folder(laptop);
    std::map<std::string, std::string> first_seats;
    for (const Library::Entry& entry : laptop.unfinished()) {
        const auto table = laptop.begin(entry.record());
        // It is what is left of the contest.
        if (entry.record().actions.empty()) {
            first_seats["contest"] = table->seating().label(0);
            continue;
        }
        const std::string file =
            "saves/" + entry.game + (entry.file.starts_with("saves/unfinished") ? ".replaced.json" : ".json");
        CHECK(test::summary_of(table->text()) == test::summary_of(sample("format-1-folder/" + file)));
        first_seats[file] = table->seating().label(0);
    }
    CHECK(first_seats == std::map<std::string, std::string>{{"saves/one.json", "Elodie"},
                                                            {"saves/one.replaced.json", "Elodie"},
                                                            {"contest", ""},
                                                            {"saves/xob.replaced.json", "Ada & Bo"},
                                                            {"saves/quadropus.json", "Ada"},
                                                            {"saves/soqquadro.json", "Cy"}});
    CHECK(laptop.resume("quadropus")->seating().label(1) == "Bo");
    const soqquadro::TableView race = laptop.resume<soqquadro::Table>("soqquadro")->view({}, {});
    CHECK(race.scene == soqquadro::TableView::Scene::race);
    CHECK(race.paused);
    CHECK(race.claims == std::vector<std::size_t>{1});
    CHECK(race.sand == 40s);
    CHECK(laptop.unfinished().size() == 6);
    CHECK(laptop.troubles.empty());
}

TEST_CASE("a released contest's counted round never counts again") {
    Laptop laptop;
    copy_released_folder(laptop);
    laptop.party->change_guests([&](GuestBook& book) {
        for (int round = 0; round < 300; ++round) {
            book.credit("one", {.round = std::to_string(round), .players = {{}}}, laptop.now);
        }
    });
    laptop.disk.files["saves/xob.json"] = sample("format-1-folder/saves/xob.json");
    laptop.relaunch();
    CHECK(laptop.unfinished().size() == 6);
    CHECK(laptop.totals(laptop.guest("Ada")) == "2/1");
}

TEST_CASE("a released folder does not bring back the old name of a guest who is renamed") {
    Laptop laptop;
    copy_released_folder(laptop);
    const GuestId ada = laptop.party->player();
    REQUIRE(laptop.party->roster().name_of(ada) == "Ada");
    laptop.party->change_guests([&](GuestBook& book) { book.roster().rename(ada, "Adele"); });
    laptop.relaunch();
    SECTION("by its settings") {
        CHECK(laptop.party->player() == ada);
    }
    SECTION("by its saves") {
        CHECK(laptop.unfinished().size() == 6);
    }
    CHECK(laptop.party->roster().find_name("Ada") == nullptr);
}

TEST_CASE("preferences read back as they were written, with the keys that are not theirs") {
    Laptop laptop;
    laptop.disk.files["settings.json"] = sample("format-1-folder/settings.json");
    laptop.relaunch();
    laptop.party->change_preferences([](Preferences& preferences) {
        preferences.volume = 30;
        preferences.theme = Theme::contrast;
        preferences.keys["one"] = "abc";
        preferences.guest = {GuestId{7}, "Cy"};
    });
    const Preferences written = laptop.party->preferences();
    laptop.relaunch();
    CHECK(laptop.party->preferences() == written);
    CHECK(written.speed == Speed::instant);
    CHECK(written.daily.at("one") == DailyTries{"2026-12-25", {{.name = "elodie"}}});
    CHECK(written.others.contains("soqquadro_setup"));
}

TEST_CASE("a daily note that is only a date is as good as none") {
    Preferences preferences = Preferences::read(parse_document(sample("format-1/settings-daily.json")));
    CHECK_FALSE(dice::note_try(preferences.daily["one"], "2026-12-25", GuestId::nobody, Roster()));
}

/// The places of all the values in a document, of lists and objects too.
std::set<std::string> places_in(const Json& document) {
    std::set<std::string> places;
    const Json flat = document.flatten();
    for (const auto& leaf : flat.items()) {
        for (Json::json_pointer place(leaf.key()); !place.empty(); place.pop_back()) {
            places.insert(place.to_string());
        }
    }
    return places;
}

TEST_CASE("no preference of the wrong type is a fault") {
    Json file = Preferences::read(parse_document(sample("format-1-folder/settings.json"))).write();
    file.update({{"keys.one", "abc"}, {"soqquadro_never_deal", {"card"}}});
    std::set<std::string> places = places_in(file);
    places.erase("/format");
    for (const std::string& place : places) {
        for (const Json& value : test::odd_values()) {
            Json damaged = file;
            damaged[Json::json_pointer(place)] = value;
            CAPTURE(place, value);
            Preferences preferences = Preferences::read(damaged);
            Roster roster;
            soqquadro::Lineup(preferences, roster).remember(preferences);
            soqquadro::BannedCards(preferences).remember(preferences);
            CHECK(Preferences::read(preferences.write()).write() == preferences.write());
        }
    }
}

TEST_CASE("no note of the wrong type keeps a save from opening, or changes its game") {
    const std::string game = GENERATE("one", "xob", "quadropus", "soqquadro");
    const Record released = parse_record(sample("format-1-folder/saves/" + game + ".json"));
    Roster roster;
    Record sound = open_table(released, roster)->record();
    for (const char* key :
         {"played", "try_out", "stage", "daily", "passes", "ranked", "helped", "earlier", "audit_step"}) {
        sound.table[key] = nullptr;
    }
    for (const std::string& place : places_in(sound.table)) {
        for (const Json& value : test::odd_values()) {
            Record damaged = sound;
            damaged.table[Json::json_pointer(place)] = value;
            CAPTURE(game, place, value);
            Laptop laptop;
            const auto table = laptop.begin(damaged);
            CHECK(table->record().actions == sound.actions);
            CHECK(table->label.id.find('/') == std::string::npos);
        }
    }
}

} // namespace
} // namespace parlour::party
