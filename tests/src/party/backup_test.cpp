#include "dice/expedition/expedition_table.hpp"
#include "dice/table/solo_table.hpp"
#include "engine/file.hpp"
#include "party/backup.hpp"
#include "tests/support/laptop.hpp"

namespace parlour::party {
namespace {

const std::string own_ring = R"({"format":1,"kind":"ring","name":"Ours","squares":["cheese"]})";

/// A laptop on which things are played, and backups made and restored.
struct Household : test::Laptop {
    void win_as(const std::string& name) {
        const auto table = begin<dice::SoloTable>({.game = "one", .setup = {{"mouse", 1}}});
        sit(*table, guest(name));
        REQUIRE(send(*table, dice::Roll{{2, 1}}));
    }

    std::unique_ptr<dice::SoloTable> leave_unfinished(const std::string& game, Seed seed) {
        auto table = begin<dice::SoloTable>({.game = game, .seed = seed});
        REQUIRE(send(*table, dice::Roll{{1, 1}}));
        return table;
    }

    /// Something of every kind.
    void live_in() {
        win_as("Ada");
        win_as("Bo");
        leave_unfinished("one", 1);
        leave_unfinished("one", 2);
        leave_unfinished("xob", 3);
        store->write("workshop/a1.json", own_ring + '\n');
        party->change_preferences([](Preferences& changed) { changed.theme = Theme::contrast; });
        party->change_evening([this](Evening& evening) {
            evening = Evening::plan(host->programme_games(), party->welcome("Ada, Bo"), {}, 1);
        });
    }

    void inherit(const std::string& folder) {
        const std::filesystem::path root = test::sample_path(folder);
        for (const auto& file : std::filesystem::recursive_directory_iterator(root)) {
            if (file.is_regular_file()) {
                disk.files[file.path().lexically_relative(root).generic_string()] = read_file(file.path());
            }
        }
        relaunch();
    }

    Restored take(const std::string& text) { return restore(*party, read_backup(text, open_table)); }

    /// A second restoring, after a restart too, must change nothing.
    Restored take_twice(const std::string& text) {
        const Restored news = take(text);
        const auto after = disk.files;
        CHECK(take(text) == Restored());
        relaunch();
        CHECK(take(text) == Restored());
        CHECK(disk.files == after);
        return news;
    }

    std::string totals_of(const std::string& name) { return totals(party->roster().find_name(name)->id); }
};

TEST_CASE("a backup moves everything to a new laptop, but for the phones' tokens") {
    Household old;
    old.disk.full = GENERATE(false, true);
    old.live_in();
    old.store->write("phones.json", R"({"format": 1, "guests": [{"token": "sesame"}]})", {.secret = true});
    const std::string text = write_backup(*old.party);
    CHECK_THAT(text, !containing("sesame"));

    Household fresh;
    CHECK(fresh.take_twice(text) == Restored{2, 2, 3, 1, true});
    old.disk.full = false;
    old.store->retry();
    old.disk.files.erase("phones.json");
    CHECK(fresh.disk.files == old.disk.files);
    CHECK(old.take(text) == Restored());
}

TEST_CASE("results merge by their round's id, and guests by their id or else their name") {
    Household home;
    home.win_as("Ada");
    Household away;
    away.take(write_backup(*home.party));
    home.win_as("Ada");
    home.win_as("Cy");
    home.party->change_guests([&](GuestBook& book) { book.roster().rename(home.guest("Ada"), "Adele"); });
    away.win_as("Ada");
    away.win_as("cy");
    away.win_as("Di");

    const Restored news = home.take_twice(write_backup(*away.party));
    CHECK(std::pair(news.guests, news.results) == std::pair<std::size_t, std::size_t>(1, 3));
    CHECK(home.totals_of("Adele") == "3/3");
    CHECK(home.totals_of("Cy") == "2/2");
    CHECK(home.party->roster().listed().size() == 3);
    CHECK(home.party->book().tonight(home.now).size() == 3);
}

TEST_CASE("the results of an earlier evening leave tonight's board alone") {
    Household earlier;
    earlier.win_as("Ada");
    Household later;
    later.wait(std::chrono::hours(48));
    later.win_as("Bo");
    const std::string earlier_backup = write_backup(*earlier.party);
    earlier.wait(std::chrono::hours(48));
    earlier.take_twice(write_backup(*later.party));
    later.take_twice(earlier_backup);
    for (Household* home : {&earlier, &later}) {
        CHECK(home->totals_of("Ada") == "1/1");
        REQUIRE(home->party->book().tonight(home->now).size() == 1);
        CHECK(home->party->roster().name_of(home->party->book().tonight(home->now)[0].guest) == "Bo");
    }
}

TEST_CASE("older totals merge by the higher, even if each laptop gave the guest another id") {
    const auto with_totals = [](Household& home, int id, int rounds, int wins) {
        const Json ada = {
            {"id", id},
            {"name", "Ada"},
            {"games", {{"one", {{"rounds", rounds}, {"wins", wins}, {"stars", Json::array()}}}}}};
        home.disk.files["guests.json"] =
            Json{{"format", 1}, {"settled", Json::array()}, {"guests", {ada}}}.dump();
        home.relaunch();
        home.win_as("Ada");
    };
    Household home;
    with_totals(home, 7, 10, 6);
    Household away;
    with_totals(away, GENERATE(7, 8), 14, 5);
    home.take_twice(write_backup(*away.party));
    CHECK(home.totals_of("Ada") == "16/8");
}

TEST_CASE("a restored save never sets a round back, and never costs a move") {
    Household home;
    const auto table = home.leave_unfinished("xob", 1);
    const std::string early = write_backup(*home.party);
    Household away;
    away.take(early);
    away.wait(std::chrono::minutes(1));
    REQUIRE(away.send(*away.resume<dice::SoloTable>("xob"), dice::Roll{{2, 2}}));
    const std::string late = write_backup(*away.party);
    CHECK(away.take_twice(early) == Restored());

    SECTION("one that has only gone on there takes its place") {
        CHECK(home.take_twice(late).saves == 1);
        REQUIRE(home.unfinished().size() == 1);
        CHECK(home.unfinished()[0].record() == away.unfinished()[0].record());
    }
    SECTION("one that has gone on in both places is kept twice") {
        REQUIRE(home.send(*table, dice::Roll{{3, 3}}));
        home.take_twice(late);
        REQUIRE(home.unfinished().size() == 2);
        CHECK(home.unfinished()[1].record().actions == table->record().actions);
    }
    SECTION("one that has ended since stays ended") {
        while (!table->result()) {
            REQUIRE(home.send(*table, dice::Roll{}));
        }
        home.begin({.game = "xob"});
        CHECK(home.take_twice(late).saves == 0);
        CHECK(home.unfinished().empty());
    }
}

TEST_CASE("restoring brings back what was deleted, and keeps what was changed") {
    Household home;
    home.live_in();
    const std::string text = write_backup(*home.party);
    home.party->library().discard(home.unfinished().back());
    const GuestId bo = home.guest("Bo");
    home.party->change_guests([bo](GuestBook& book) { book.roster().remove(bo); });
    home.party->change_preferences([](Preferences& changed) { changed.theme = Theme::light; });
    const std::string changed_ring = R"({"format":1,"kind":"ring","name":"Ours","squares":["hole"]})";
    home.store->write("workshop/a1.json", changed_ring);
    home.relaunch();

    const Restored news = home.take_twice(text);
    CHECK(std::vector{news.guests, news.results, news.saves, news.works} ==
          std::vector<std::size_t>{1, 0, 1, 1});
    CHECK(home.totals_of("Bo") == "1/1");
    CHECK(home.party->preferences().theme == Theme::light);
    CHECK(home.disk.files.at("workshop/a1.json") == changed_ring);
    CHECK_THAT(Json(home.disk.files).dump(), containing("Ours (2)"));
}

TEST_CASE("a released folder goes into a backup whole") {
    Household old;
    old.inherit(GENERATE("format-1-folder", "format-1-race"));
    const std::string text = write_backup(*old.party);
    CHECK(old.take(text) == Restored());
    Household fresh;
    fresh.take_twice(text);
    CHECK(fresh.unfinished().size() == old.unfinished().size());
    for (const Guest* guest : old.party->roster().listed()) {
        CHECK(fresh.party->book().tallies(guest->id) == old.party->book().tallies(guest->id));
    }
    CHECK(fresh.disk.list("workshop") == old.disk.list("workshop"));
    CHECK(old.troubles.empty());
}

TEST_CASE("a damaged backup is refused with its cause, and one with other line ends is not") {
    Household home;
    home.live_in();
    const std::string text = write_backup(*home.party);
    const auto cause = [](const std::string& damaged) {
        return test::fault_in([&] { read_backup(damaged, open_table); });
    };
    CHECK_THAT(cause(text.substr(0, text.size() / 2)), containing("not valid JSON"));
    CHECK_THAT(cause(std::string(text).replace(text.find("Ada"), 3, "Eda")),
               containing("changed or damaged"));
    CHECK_THAT(cause(std::string(text).replace(text.find("1,"), 1, "2")), containing("newer version"));
    CHECK_THAT(cause(own_ring), containing("not a backup"));
    CHECK_THAT(cause(backup_text({{"saves/one.json", R"({"format": 1, "game": "one", "actions": [7]})"}})),
               containing("saves/one.json: actions[0]"));
    for (const char* name : {"phones.json", "../guests.json", "workshop/../../x.json", "/tmp/x.json"}) {
        CHECK_THAT(cause(backup_text({{name, own_ring}})), containing("no such file"));
    }
    CHECK(read_backup(backup_text({{"workshop/..\\..\\con.json", own_ring}}), open_table)
              .works.begin()
              ->first.find_first_of("\\c") == std::string::npos);
    CHECK(read_backup("\xEF\xBB\xBF" + Json::parse(text).dump(4) + "\r\n", open_table).saves.size() == 3);
}

TEST_CASE("a backup may be larger than any other file, up to its own limit", "[long]") {
    const std::string padded =
        backup_text({{"workshop/a.json", own_ring}}) + std::string(limits::file_bytes, ' ');
    CHECK(read_backup(padded, open_table).works.size() == 1);
    CHECK(test::fault_in([] { read_backup(std::string(Backup::most_bytes + 1, ' '), open_table); }) ==
          "larger than the limit of 256 MB");
}

TEST_CASE("one damaged file never damages another, and a backup mends it") {
    Household sound;
    sound.inherit("format-1-folder");
    sound.live_in();
    const std::string text = write_backup(*sound.party);
    for (const auto& [name, contents] : sound.disk.files) {
        CAPTURE(name);
        Household home;
        home.disk.files = sound.disk.files;
        home.disk.files[name].resize(contents.size() / 2);
        home.relaunch();
        home.party->evening();
        home.party->player();
        for (const Library::Entry& save : home.unfinished()) {
            home.party->names_in_game(save);
        }
        write_backup(*home.party);
        for (const auto& [other, before] : sound.disk.files) {
            CAPTURE(other);
            CHECK((other == name || home.disk.files[other] == before));
        }
        home.take_twice(text);
        CHECK(home.totals_of("Ada") == sound.totals_of("Ada"));
        CHECK(home.unfinished().size() == sound.unfinished().size());
    }
}

TEST_CASE("the menu needs no guest, result or save that was put aside, and each is then read once") {
    Household home;
    home.live_in();
    home.party->start_new_evening();
    home.leave_unfinished("one", 4);
    home.win_as("Ada");
    home.disk.reads.clear();
    home.relaunch();
    home.party->evening();
    for (const GameEntry& game : games()) {
        home.host->continues(game.name);
    }
    CHECK_FALSE(home.party->is_read());
    for (const auto& [name, count] : home.disk.reads) {
        CHECK_THAT(name, !containing("results/") && !containing("unfinished/"));
    }
    // Only to see that it is not an earlier release's.
    CHECK(home.disk.reads["guests.json"] == 1);

    while (home.party->read_more()) {
    }
    CHECK(home.party->is_read());
    const auto reads = home.disk.reads;
    CHECK(reads.at("results/1.json") == 1);
    CHECK(reads.at(home.unfinished().back().file) == 1);
    CHECK(home.totals_of("Ada") == "2/2");
    CHECK_FALSE(dice::expedition_to_continue(*home.party, "one", home.party->player()));
    home.leave_unfinished("one", 5);
    CHECK(home.disk.reads == reads);
}

TEST_CASE("the frozen backup and its results open whole") {
    Household home;
    CHECK(home.take_twice(test::sample("format-1-backup/backup.parlour")) == Restored{4, 1, 5, 1, true});
    CHECK(home.totals_of("Élodie") == "2/1");
    CHECK(home.totals_of("Elodie") == "2/1");
    CHECK(home.party->evening().is_on());
}

} // namespace
} // namespace parlour::party
