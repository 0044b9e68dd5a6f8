#include "engine/limits.hpp"
#include "party/guest_book.hpp"
#include "party/names.hpp"
#include "tests/support/laptop.hpp"

namespace parlour::party {
namespace {

using Names = std::vector<std::string>;

constexpr Instant dusk{.wall = std::chrono::hours(500'000)};

Result win_by(GuestId guest, const std::string& round, const std::string& way = "classic", int merit = -5) {
    return {.round = round, .category = way, .players = {{guest, true, merit}}};
}

/// The files of a book, which are brought up to date with its changes.
using Files = std::map<std::string, std::string>;

void save(GuestBook& book, Files& files) {
    for (const auto& [name, text] : book.ledger().take_changes()) {
        files[name] = text;
    }
    files[GuestBook::file_name] = book.roster_text();
}

/// Of a book that has never been saved.
Files files_of(GuestBook book) {
    Files files;
    save(book, files);
    return files;
}

GuestBook book_in(const Files& files) {
    GuestBook book;
    book.read_roster(parse_document(files.at(GuestBook::file_name)));
    for (int page = 1; files.contains(Ledger::page_file(page)); ++page) {
        book.ledger().read_page(page, parse_document(files.at(Ledger::page_file(page))));
    }
    return book;
}

GuestBook reread(const GuestBook& book) {
    return book_in(files_of(book));
}

TEST_CASE("case and normalisation do not tell names apart, and accents do") {
    const std::string key = name_key("\u00c9lodie");
    CHECK(name_key("\u00e9lodie") == key);
    CHECK(name_key("E\u0301lodie") == key);
    CHECK(name_key(" e\u0301LODIE ") == key);
    CHECK(name_key("Elodie") != key);
    CHECK(name_key("Strauß") == name_key("STRAUSS"));
}

TEST_CASE("a typed name is kept single-spaced, valid and within the limit") {
    CHECK(tidy_name("  Ada \t\n Lovelace ") == "Ada Lovelace");
    CHECK(tidy_name("Ada\xff") == "Ada");
    CHECK(tidy_name(std::string(39, 'a') + "éé") == std::string(39, 'a') + "é");
    CHECK(tidy_name(std::string(39, 'a') + " b") == std::string(39, 'a'));
}

TEST_CASE("Ada and Bo are two guests") {
    for (const char* typed : {"Ada and Bo", "Ada & Bo", "Ada,Bo", "Ada e Bo", "Ada y Bo", "Ada et Bo",
                              "Ada und Bo", " Ada  +  Bo, "}) {
        CHECK(names_in(typed) == Names{"Ada", "Bo"});
    }
    CHECK(names_in("Sandy Anderson") == Names{"Sandy Anderson"});
    CHECK(names_in(" , ").empty());
    for (const char* typed :
         {"Ada\nBo\n", "Ada\r\n\r\nBo", "Ada\rBo", "Ada، Bo", "Ada、Bo", "Ada; Bo", "1. Ada\n2. Bo"}) {
        CHECK(names_in(typed) == Names{"Ada", "Bo"});
    }

    test::Laptop laptop;
    const GuestId ada = laptop.guest("Ada");
    const std::vector<GuestId> pair = laptop.party->welcome("ADA and Bo");
    CHECK(pair == std::vector{ada, laptop.guest("bo")});
    CHECK(laptop.party->roster().listed().size() == 2);
}

TEST_CASE("the roster has one guest for each name, each with an avatar of their own") {
    Roster roster;
    const GuestId accented = roster.add("Élodie");
    const GuestId plain = roster.add("Elodie");
    CHECK(roster.add("e\u0301lodie") == accented);
    CHECK(plain != accented);
    CHECK(roster.name_of(accented) == "Élodie");
    CHECK(roster.find(plain)->avatar != roster.find(accented)->avatar);
    CHECK(roster.add(" \u200b") == GuestId::nobody);
}

TEST_CASE("renaming, merging and removing are undone in reverse order") {
    Roster roster;
    const GuestId ada = roster.add("Ada");
    const GuestId bo = roster.add("Bo");
    roster.rename(ada, " ");
    CHECK_FALSE(roster.can_undo());

    roster.rename(ada, "Adele");
    CHECK(roster.find_name("Ada") == nullptr);
    roster.rename(bo, "ADELE");
    CHECK(roster.listed_id(bo) == ada);
    roster.remove(ada);
    CHECK(roster.listed().empty());

    roster.undo();
    CHECK(roster.name_of(bo) == "Adele");
    roster.undo();
    CHECK(roster.name_of(bo) == "Bo");
    roster.undo();
    CHECK(roster.name_of(ada) == "Ada");
    CHECK_FALSE(roster.can_undo());
}

TEST_CASE("undoing a removal takes in whoever has been given the name since") {
    Roster roster;
    const GuestId first = roster.add("Ada");
    roster.remove(first);
    const GuestId second = roster.add("ada");
    REQUIRE(second != first);
    roster.undo();
    CHECK(roster.listed_id(second) == first);
    CHECK(roster.listed().size() == 1);
}

TEST_CASE("a file's guest is known by id, and by name only if the id is new") {
    Roster roster;
    const GuestId ada = roster.add("Ada");
    roster.rename(ada, "Adele");
    CHECK(roster.resolve({ada, "Ada"}) == ada);
    CHECK(roster.resolve({GuestId{7}, "adele"}) == ada);
    CHECK(roster.resolve({GuestId{7}, "Bo"}) == GuestId{7});
    roster.remove(ada);
    CHECK(roster.listed_id(roster.resolve({ada, "Adele"})) == GuestId::nobody);
}

TEST_CASE("a name that is being typed leaves no trail of guests") {
    Roster roster;
    for (const char* typed : {"A", "Ad", "", "Ada"}) {
        roster.retype(GuestId{7}, typed);
    }
    CHECK(roster.entries().size() == 1);
    CHECK(roster.name_of(GuestId{7}) == "Ada");
}

TEST_CASE("each round counts once, however many follow it") {
    GuestBook book;
    const GuestId ada = book.roster().add("Ada");
    book.credit("one", win_by(ada, "a"), dusk);
    book.credit("one", win_by(ada, "a"), dusk);
    CHECK(book.tallies(ada)["one"].rounds == 1);

    book.credit("one", {.round = "a", .players = {{ada, false}}}, dusk);
    for (int round = 0; round < 250; ++round) {
        book.credit("one", win_by(ada, std::to_string(round)), dusk);
    }
    book = reread(book);
    book.credit("one", {.round = "a", .players = {{ada, false}}}, dusk);
    book.credit("one", win_by(ada, ""), dusk);
    CHECK(book.tallies(ada)["one"].rounds == 251);
    CHECK(book.tallies(ada)["one"].wins == 250);
}

TEST_CASE("saving a round writes one short page, however many came before") {
    GuestBook book;
    for (int round = 0; round < 1'050; ++round) {
        book.credit("one", win_by(GuestId::nobody, std::to_string(round)), dusk);
    }
    Files files;
    save(book, files);
    book = book_in(files);
    book.credit("one", win_by(GuestId::nobody, "a"), dusk);
    const Files changed = book.ledger().take_changes();
    REQUIRE(changed.size() == 1);
    CHECK(Json::parse(changed.at("results/11.json"))["rounds"].size() == 51);

    book.withdraw("7");
    CHECK(Json::parse(book.ledger().take_changes().at("results/1.json"))["rounds"].size() == 99);
    CHECK(book.tallies(GuestId::nobody)["one"].rounds == 1'050);
}

TEST_CASE("two guests of one game who are merged have its better result, and an undo brings both back") {
    GuestBook book;
    const GuestId ada = book.roster().add("Ada");
    const GuestId typo = book.roster().add("Adda");
    book.credit("soqquadro", {.round = "a", .players = {{ada, false, 3, 4}, {typo, true, 9, 10}}}, dusk);
    book.roster().merge(typo, ada);
    // The table that is still open now has one name in both seats.
    book.credit("soqquadro", {.round = "a", .players = {{ada, false, 3, 4}, {ada, true, 9, 10}}}, dusk);
    for (const GuestBook& merged : {book, reread(book)}) {
        const Tally tally = merged.tallies(ada)["soqquadro"];
        CHECK(std::tuple(tally.rounds, tally.wins, tally.best.at("")) == std::tuple(1, 1, 9));
        REQUIRE(merged.tonight(dusk).size() == 1);
        CHECK(std::pair(merged.tonight(dusk)[0].points, merged.tonight(dusk)[0].rounds) == std::pair(10, 1));
    }
    book.roster().undo();
    REQUIRE(book.tonight(dusk).size() == 2);
    CHECK(std::pair(book.tonight(dusk)[0].guest, book.tonight(dusk)[0].points) == std::pair(typo, 10));
    CHECK(std::pair(book.tonight(dusk)[1].guest, book.tonight(dusk)[1].points) == std::pair(ada, 4));
    CHECK(book.tallies(ada)["soqquadro"].wins == 0);
}

TEST_CASE("equals get the mean of the points for the places that they share, rounded down") {
    const auto points = [](int for_a_win, const std::vector<int>& merits) {
        std::vector<int> all = places_by(merits);
        std::ranges::transform(all, all.begin(), [&](int place) {
            return points_for_place(for_a_win, place, places_by(merits));
        });
        return all;
    };
    CHECK(points(10, {9, 8, 7, 6, 5, 4}) == std::vector{10, 8, 6, 4, 2, 0});
    CHECK(points(10, {9, 0, 0, 0, 0, 0}) == std::vector{10, 4, 4, 4, 4, 4});
    CHECK(points(10, {9, 9, 0}) == std::vector{7, 7, 0});
    CHECK(points(5, {1, 1}) == std::vector{2, 2});
    CHECK(points(10, {1}) == std::vector{10});
}

TEST_CASE("a nameless result can be claimed, and stays claimed when its save is counted again") {
    GuestBook book;
    const GuestId ada = book.roster().add("Ada");
    book.credit("xob", win_by(GuestId::nobody, "a"), dusk);
    REQUIRE(book.unclaimed() == "xob");
    book.claim("xob", ada);
    book.credit("xob", win_by(GuestId::nobody, "a"), dusk);
    CHECK_FALSE(book.unclaimed());
    CHECK(book.tallies(ada)["xob"].wins == 1);
    CHECK(book.tallies(GuestId::nobody).empty());
    CHECK(book.tonight(dusk).at(0).guest == ada);
}

TEST_CASE("a best result is kept for each way of playing") {
    GuestBook book;
    const GuestId ada = book.roster().add("Ada");
    book.credit("one", win_by(ada, "a", "classic", -9), dusk);
    book.credit("one", win_by(ada, "b", "house", -1), dusk);
    book.credit("one", win_by(ada, "c", "classic", -7), dusk);
    book.credit("one", win_by(ada, "d", "classic", -8), dusk);
    CHECK(reread(book).tallies(ada)["one"].best ==
          std::map<std::string, int>{{"classic", -7}, {"house", -1}});
}

TEST_CASE("tonight shows everybody, the leader first, until the evening is over") {
    GuestBook book;
    GuestId last = GuestId::nobody;
    for (int number = 0; number < 30; ++number) {
        last = book.roster().add("Guest " + std::to_string(number));
        book.credit("one", win_by(last, std::to_string(number)), dusk);
    }
    book.credit("xob", win_by(last, "again"), dusk);
    CHECK(book.tonight(dusk).size() == 30);
    CHECK(book.tonight(dusk).at(0).guest == last);

    const Instant morning{.wall = dusk.wall + std::chrono::seconds(evening_seconds)};
    CHECK(book.tonight(morning).empty());
    book.credit("one", win_by(last, "early"), morning);
    REQUIRE(book.tonight(morning).size() == 1);
    CHECK(book.tonight(morning)[0].points == 1);
    CHECK(book.tallies(last)["one"].wins == 2);
}

TEST_CASE("merged guests' results add up, and part again with an undo") {
    GuestBook book;
    const GuestId ada = book.roster().add("Ada");
    const GuestId typo = book.roster().add("Adda");
    book.credit("one", win_by(typo, "a"), dusk);
    book.credit("one", win_by(ada, "b"), dusk);
    book.roster().merge(typo, ada);
    CHECK(reread(book).tallies(ada)["one"].wins == 2);
    REQUIRE(book.tonight(dusk).size() == 1);
    CHECK(book.tonight(dusk)[0].points == 2);
    book.roster().undo();
    CHECK(book.tallies(ada)["one"].wins == 1);
    CHECK(book.tallies(typo)["one"].wins == 1);
}

TEST_CASE("a removed guest's name leaves the file, and their results go to nobody else") {
    GuestBook book;
    const GuestId ada = book.roster().add("Ada");
    book.credit("one", win_by(ada, "a"), dusk);
    book.credit("one", win_by(ada, "b"), dusk);
    book.roster().remove(ada);
    CHECK_THAT(Json(files_of(book)).dump(), !containing("Ada"));
    CHECK(reread(book).tonight(dusk).empty());
    CHECK(reread(book).tallies(GuestId::nobody).empty());
    book.roster().undo();
    CHECK(book.tallies(ada)["one"].wins == 2);
}

TEST_CASE("the guest book reads back as it was written, even with the clock before 1970") {
    const Instant when = GENERATE(as<Instant>(), dusk, Instant{.wall = std::chrono::hours(-1000)});
    GuestBook book;
    const GuestId ada = book.roster().add(R"(Ada "the \ Countess")");
    for (const char* round : {"a", "b"}) {
        Result result = win_by(ada, round);
        result.stage = 2;
        result.stars = 3;
        result.dice["one.0.d6"] = {1, 0, 2};
        book.credit("one", result, when);
    }
    const GuestBook again = reread(book);
    CHECK(again.roster_text() == book.roster_text());
    CHECK(again.ledger().find("b")->result == book.ledger().find("b")->result);
    CHECK(again.tonight(when).at(0).rounds == 2);
    CHECK(again.tallies(ada)["one"].all_stars() == 3);
    CHECK(again.dice("one.0.d6") == std::vector{2, 0, 4});
}

TEST_CASE("a full roster takes no new guest, and its file can be read however much they have played",
          "[long]") {
    Json tally = {{"stars", Json::array()}};
    for (const char* count : {"rounds", "wins", "streak", "longest_streak", "choices", "best_choices"}) {
        tally[count] = highest_count;
    }
    for (const char* way : {"", "classic", "tactics", "house", "tour", "daily", "contest"}) {
        tally["best"][way] = -100'000;
    }
    Json toured = tally;
    for (int stage = 1; stage <= 12; ++stage) {
        toured["stars"].push_back({stage, 3});
    }
    std::string longest;
    for (std::size_t count = 4; count < limits::name_characters; ++count) {
        longest += "\U0001f419";
    }
    const Json played = {{"one", toured}, {"xob", toured}, {"quadropus", tally}, {"soqquadro", tally}};
    Json file = {{"format", 1}, {"settled", Json::array()}};
    for (std::size_t number = 0; number < Roster::most_guests; ++number) {
        const std::uint64_t id = limits::seed - number;
        file["guests"].push_back({{"id", id}, {"name", longest + std::to_string(number)}, {"games", played}});
        file["tonight"].push_back({{"guest", id}, {"points", highest_count}});
    }
    GuestBook book;
    book.take_in(migrations::guests_with_totals(file));
    CHECK(book.roster().add("One more") == GuestId::nobody);
    CHECK(book.roster().add(longest + '0') == GuestId{limits::seed});
    book.credit("one", win_by(GuestId{limits::seed}, "a"), dusk);
    book.credit("one", win_by(GuestId{limits::seed}, "b"), dusk);
    const GuestBook again = reread(book);
    CHECK(again.roster().listed().size() == Roster::most_guests);
    CHECK(again.tallies(GuestId{limits::seed - 4'000})["xob"].all_stars() == 36);
}

TEST_CASE("a guest book with a value of the wrong type is read or refused, and what is read can be written") {
    GuestBook book;
    const GuestId ada = book.roster().add("Ada");
    book.roster().merge(book.roster().add("Adda"), ada);
    book.credit("one", win_by(ada, "a"), dusk);
    book.credit("one", win_by(ada, "b"), dusk);
    book.take_in(migrations::guests_with_totals(Json::parse(test::sample("format-1-party/guests.json"))));
    const Files sound = files_of(book);
    for (const auto& [name, text] : sound) {
        const Json file = Json::parse(text);
        const Json places = file.flatten();
        for (const auto& place : places.items()) {
            for (const Json& value : test::odd_values()) {
                Json damaged = file;
                damaged[Json::json_pointer(place.key())] = value;
                CAPTURE(name, place.key(), value);
                GuestBook read;
                test::fault_in([&] {
                    GuestBook part;
                    name == GuestBook::file_name ? part.read_roster(damaged)
                                                 : part.ledger().read_page(1, damaged);
                    read.take_in(part);
                });
                CHECK_NOTHROW(reread(read).tonight(dusk));
            }
        }
    }
}

TEST_CASE("a guests.json that has the totals opens whole, and a kill while it is converted loses nothing") {
    const std::string released = test::sample("format-1-party/guests.json");
    const GuestBook expected = migrations::guests_with_totals(Json::parse(released));
    test::Laptop laptop;
    laptop.now.wall = std::chrono::seconds(expected.last_played());
    laptop.disk.files["guests.json"] = released;
    laptop.disk.full = true;
    laptop.relaunch();
    CHECK(laptop.store->is_saved());
    CHECK(laptop.disk.files == Files{{"guests.json", released}});

    laptop.disk.full = false;
    laptop.relaunch();
    const Files converted = laptop.disk.files;
    CHECK_FALSE(migrations::has_totals(Json::parse(converted.at("guests.json"))));
    laptop.disk.files["guests.json"] = released;
    laptop.relaunch();
    CHECK(laptop.disk.files == converted);

    laptop.relaunch();
    REQUIRE_FALSE(expected.roster().listed().empty());
    for (const Guest* guest : expected.roster().listed()) {
        CHECK(laptop.party->roster().name_of(guest->id) == guest->name);
        CHECK(laptop.party->book().tallies(guest->id) == expected.tallies(guest->id));
    }
    CHECK(laptop.party->book().tonight(laptop.now).at(0).points == expected.tonight(laptop.now).at(0).points);
}

TEST_CASE("an evening keeps the date on which it began") {
    test::Laptop laptop;
    const std::int64_t began = laptop.now.seconds();
    const std::vector<GuestId> guests = laptop.party->welcome("Ada, Bo");
    const auto win = [&](const std::string& round) {
        laptop.party->change_guests(
            [&](GuestBook& book) { book.credit("one", win_by(guests[0], round), laptop.now); });
    };
    SECTION("with a party night") {
        laptop.host->start_evening(Evening::plan(laptop.host->programme_games(), guests, {}, 1), false);
    }
    SECTION("with a game") {
        win("a");
    }
    laptop.wait(std::chrono::hours(4));
    win("b");
    laptop.relaunch();
    CHECK(laptop.party->evening_began() == began);
    laptop.party->start_new_evening();
    CHECK(laptop.party->evening_began() == laptop.now.seconds());
}

TEST_CASE("spellings of one name in released statistics add up") {
    Json file = Json::parse(test::sample("format-1-folder/statistics.json"));
    file["tonight"].clear();
    Json& guests = file["guests"];
    guests[0]["games"][0]["tour"] = Json::parse(R"([{"stage": 1, "stars": 3}])");
    guests[1]["games"][0]["tour"] = Json::parse(R"([{"stage": 1, "stars": 1}, {"stage": 2, "stars": 2}])");
    guests[1]["name"] = "E\u0301lodie";
    guests[2]["name"] = "";
    guests.erase(3);
    const GuestBook book = migrations::guests_in_statistics(file);
    REQUIRE(book.roster().listed().size() == 1);
    const Tally tally = book.tallies(book.roster().listed()[0]->id)["one"];
    CHECK(tally.rounds == 3);
    CHECK(tally.wins == 1);
    CHECK(tally.best.at("") == -4);
    CHECK(tally.all_stars() == 5);
    CHECK(book.tallies(GuestId::nobody)["xob"].rounds == 2);
}

TEST_CASE("the laptop passes round those who are here tonight") {
    test::Laptop laptop;
    laptop.guest("Yesterday");
    laptop.wait(std::chrono::hours(24));
    const GuestId ada = laptop.guest("Ada");
    CHECK(laptop.party->next_player(ada) == GuestId::nobody);
    const GuestId bo = laptop.guest("Bo");
    CHECK(laptop.party->next_player(GuestId::nobody) == ada);
    CHECK(laptop.party->next_player(ada) == bo);
    CHECK(laptop.party->next_player(bo) == ada);
}

TEST_CASE("frozen statistics still open whole") {
    const GuestBook book =
        migrations::guests_in_statistics(Json::parse(test::sample("format-1/statistics.json")));
    REQUIRE(book.roster().listed().size() == 2);
    const Tally ada = book.tallies(book.roster().find_name("Ada")->id)["xob"];
    CHECK(std::tuple(ada.rounds, ada.wins, ada.streak, ada.longest_streak, ada.choices, ada.best_choices) ==
          std::tuple(1, 1, 1, 1, 6, 5));
    CHECK(ada.best.at("") == -6);
    CHECK(book.tallies(GuestId::nobody)["xob"].stars == std::map<int, int>{{1, 0}});
    CHECK(book.dice("xob.1.d6") == std::vector{1, 0, 8, 2, 5, 1});
    const std::vector<Score> tonight = book.tonight({.wall = std::chrono::seconds(1'798'175'345)});
    REQUIRE(tonight.size() == 3);
    CHECK(tonight[0].points + tonight[1].points == 2);
}

} // namespace
} // namespace parlour::party
