#include "dice/table/solo_table.hpp"
#include "party/backup.hpp"
#include "tests/support/laptop.hpp"

#include <set>

namespace parlour::migrations {
namespace {

std::string toured_sample(const std::string& name) {
    return test::sample("format-1-tour-and-contest/" + name);
}

/// Ada and Bo have each won ONE's first stage with three stars, and Ada has won a contest. Two stages and two
/// contests are unfinished.
struct TourNight : test::Laptop {
    static constexpr auto contest_file = "saves/unfinished/2563c534fcf837d6c24f5ce312.json";

    TourNight() { now.wall = std::chrono::seconds(1'798'206'300); }

    void copy_folder() {
        const std::filesystem::path root = test::sample_path("format-1-tour-and-contest/folder");
        for (const auto& file : std::filesystem::recursive_directory_iterator(root)) {
            if (file.is_regular_file()) {
                disk.files[file.path().lexically_relative(root).generic_string()] = read_file(file.path());
            }
        }
    }

    party::Restored restore_backup() {
        return party::restore(*party, party::read_backup(toured_sample("backup.parlour"), open_table));
    }

    /// Each as its game, its guest and the number of its actions.
    std::multiset<std::string> waiting() {
        std::multiset<std::string> rounds;
        for (const party::Library::Entry& entry : unfinished()) {
            rounds.insert(entry.game + ' ' + party->names_in_game(entry).at(0) + ' ' +
                          std::to_string(entry.record().actions.size()));
        }
        return rounds;
    }

    int stars(const std::string& name) { return party->book().tallies(guest(name))["one"].all_stars(); }

    void check_nothing_was_lost() {
        CHECK(waiting() == std::multiset<std::string>{"one Ada 3", "one Bo 3", "one Cy 0", "one Di 0",
                                                      "xob Ada 0", "xob Cy 3"});
        for (const auto& [name, played] : std::map<std::string, std::string>{
                 {"Ada", "3/2"}, {"Bo", "2/1"}, {"Cy", "1/0"}, {"Di", "1/0"}}) {
            CHECK(totals(guest(name)) == played);
        }
        CHECK(stars("Ada") == 3);
        CHECK(stars("Bo") == 3);
        CHECK(party->book().tonight(now).at(0).points == 4);
        CHECK_FALSE(host->continues("one"));
        CHECK_FALSE(host->continues("xob"));
        CHECK(troubles.empty());
    }
};

TEST_CASE_METHOD(TourNight, "stars and finished rounds stay, and what is left of a tour or contest waits") {
    copy_folder();
    SECTION("as they were stored") {}
    SECTION("with a contest as the game in progress") {
        disk.rename(contest_file, "saves/one.json");
    }
    SECTION("after a kill before the old saves were removed") {
        relaunch();
        unfinished();
        copy_folder();
    }
    SECTION("after a launch with a full disk") {
        disk.full = true;
        relaunch();
        unfinished();
        disk.full = false;
        troubles.clear();
    }
    relaunch();
    check_nothing_was_lost();
    const auto files = disk.files;
    relaunch();
    unfinished();
    CHECK(disk.files == files);
}

TEST_CASE_METHOD(TourNight, "a backup of a tour and a contest is restored in the same way, once") {
    CHECK(restore_backup().saves == 6);
    check_nothing_was_lost();
    relaunch();
    const auto files = disk.files;
    CHECK(restore_backup() == party::Restored());
    CHECK(disk.files == files);
}

TEST_CASE_METHOD(TourNight, "the last round of a tour or contest counts though a kill came before it did") {
    copy_folder();
    disk.files.erase("results/1.json");
    relaunch();
    unfinished();
    CHECK(totals(guest("Bo")) == "1/1");
    CHECK(stars("Bo") == 3);
    CHECK(totals(guest("Di")) == "1/0");
}

TEST_CASE_METHOD(TourNight, "what is left of a tour or contest is played with tokens, and counts once") {
    copy_folder();
    relaunch();
    for (const party::Library::Entry& entry : unfinished()) {
        const std::string name = party->names_in_game(entry).at(0);
        host->open(entry.record());
        const auto table = host->watch<dice::SoloTable>();
        CHECK(table.view().is_tactics());
        CHECK(table.view().player == guest(name));
        while (table.send(dice::Keep{}) || table.send(dice::Roll{})) {
        }
    }
    host->leave();
    restore_backup();
    CHECK(waiting().empty());
    for (const auto& [name, rounds] :
         std::map<std::string, std::string>{{"Ada", "5/"}, {"Bo", "3/"}, {"Cy", "3/"}, {"Di", "2/"}}) {
        CHECK(totals(guest(name)).starts_with(rounds));
    }
}

TEST_CASE_METHOD(TourNight, "a contest that was ranked leaves nothing to play, and nothing more to count") {
    copy_folder();
    disk.files["saves/one.json"] = toured_sample("ranked.json");
    relaunch();
    check_nothing_was_lost();
    host->open(party->adopt(parse_record(toured_sample("ranked.json"))));
    CHECK(host->watch<dice::SoloTable>().view().standing.over());
    check_nothing_was_lost();
}

TEST_CASE("odd notes in a contest never cost its round") {
    const Record frozen = parse_record(toured_sample(std::string("folder/") + TourNight::contest_file));
    for (const std::string place :
         {"/contest", "/contest/guests", "/contest/finishes", "/guests", "/passes", "/round", "/stage"}) {
        for (const Json& odd : test::odd_values()) {
            CAPTURE(place, odd);
            Record damaged = frozen;
            damaged.table[Json::json_pointer(place)] = odd;
            test::Laptop laptop;
            laptop.disk.files["saves/one.json"] = record_text(damaged);
            laptop.relaunch();
            CHECK(std::ranges::count(laptop.unfinished(), frozen.actions,
                                     [](const auto& entry) { return entry.record().actions; }) == 1);
        }
    }
}

TEST_CASE("every kind of code gives the round that it gave while there was a tour") {
    const Json endings = Json::parse(toured_sample("codes.json"));
    REQUIRE(endings.size() == 28);
    for (const auto& ending : endings.items()) {
        test::Laptop laptop;
        const auto table =
            laptop.begin<dice::SoloTable>(dice::round_of(dice::read_code(ending.key(), dice::preset_count)));
        while (table->take({}, dice::Keep{}, {}) || table->take({}, dice::Roll{}, {})) {
        }
        CHECK(summary_of(table->record()) == ending.value());
    }
}

} // namespace
} // namespace parlour::migrations
