#include "games/soqquadro/search_feats.hpp"
#include "three_searchers.hpp"

namespace parlour::soqquadro {
namespace {

struct InterruptedSearch : ThreeSearchers {
    GuestId di = laptop.guest("Di");

    void kill() { table = laptop.resume<Table>("soqquadro"); }
    void pause(bool paused) { REQUIRE(send(party::Pause{paused}).changed); }
    void score_now() {
        REQUIRE(send(command::EndSearch{}).changed);
        finish();
    }
    void find_in(std::chrono::seconds time, SeatId seat) {
        press(seat, Key::green);
        laptop.wait(time);
        REQUIRE(press(seat, Key::found).changed);
    }
    party::Result::Player result_of(GuestId guest) const {
        const party::Result result = table->result().value();
        const auto player = std::ranges::find(result.players, guest, &party::Result::Player::guest);
        REQUIRE(player != result.players.end());
        return *player;
    }
};

TEST_CASE_METHOD(InterruptedSearch, "a phone makes a seat for its own guest only, and only one") {
    CHECK_FALSE(send(command::Join{{di}}, ada).changed);
    CHECK(send(command::Join{{di}}, di).changed);
    CHECK_FALSE(send(command::Join{{di}}, di).changed);
    CHECK(view().seats.at(2).player.colour == Colour::yellow);
    CHECK(press(2, Key::green, di).changed);
    CHECK_FALSE(send(command::Leave{0}, di).changed);
    CHECK_FALSE(send(command::Sit{0, di}, di).changed);
    CHECK_FALSE(send(command::EndSearch{}, di).changed);
}

TEST_CASE_METHOD(InterruptedSearch, "joining and leaving wait out a challenge, and a kill") {
    reach_race();
    REQUIRE(send(command::Join{{di}}).changed);
    REQUIRE(send(command::Leave{1}).changed);
    kill();
    pause(false);
    CHECK(view().seats.size() == 2);
    CHECK(view().arriving.at(0).player.name == "Di");
    CHECK(view().seats[1].leaving);
    press(0, Key::found);
    next();
    CHECK(view().seats.size() == 2);
    next();
    CHECK(view().seats.at(2).player.name == "Di");
    CHECK(view().seats[1].left);
    CHECK_FALSE(press(1, Key::green, bo).changed);
    CHECK(table->seating().seats()[1].capacity == 0);
    CHECK(table->record().actions.back() == Json{{"do", "leave"}, {"seat", 1}});
}

TEST_CASE_METHOD(InterruptedSearch, "a pause can be left as it was found, and somebody must stay") {
    pause(true);
    send(command::Join{{di}});
    send(command::Leave{0});
    CHECK_FALSE(send(command::Leave{1}).changed);
    CHECK(send(command::Leave{0, false}).changed);
    CHECK(send(command::Leave{2}).changed);
    pause(false);
    CHECK(table->record().actions.empty());
}

TEST_CASE_METHOD(InterruptedSearch, "with six pawns taken, a latecomer joins a team of up to four") {
    while (view().has_room) {
        REQUIRE(send(command::Join{}).changed);
    }
    CHECK_FALSE(send(command::Join{{di}}).changed);
    CHECK(send(command::Sit{1, di}).changed);
    CHECK(send(command::Sit{1, laptop.guest("Ed")}).changed);
    CHECK_FALSE(send(command::Sit{1, laptop.guest("Flo")}).changed);
    CHECK(send(command::Sit{1, GuestId::nobody, bo}).changed);
    CHECK(view().seats[1].player.name == "Cy & Di & Ed");
}

TEST_CASE_METHOD(InterruptedSearch, "a latecomer's corrected name reaches the record") {
    send(command::Join{{di}});
    laptop.party->change_guests([&](party::GuestBook& book) { book.roster().rename(di, "Diana"); });
    CHECK(table->record().actions.at(0) == Json{{"do", "join"}, {"name", "Diana"}});
}

TEST_CASE_METHOD(InterruptedSearch,
                 "the search ends from a paused race, and who was waiting plays the rematch") {
    reach_race();
    press(1, Key::found);
    pause(true);
    send(command::Join{{di}});
    send(command::Leave{1});
    CHECK(send(command::EndSearch{}).cues == std::vector{Cue::alarm});
    CHECK(view().ended_early);
    CHECK_FALSE(view().offers.has(command::Press{0, Key::oops}));
    finish();
    CHECK(laptop.totals(di) == "0/0");
    CHECK(send(command::Join{{laptop.guest("Ed")}}).changed);
    table = laptop.begin<Table>(laptop.successor(*table, 8));
    CHECK(table->record().setup["players"] == Json{"Ada", "Di", "Ed"});
}

TEST_CASE_METHOD(InterruptedSearch, "points go by place, and a seat that left gets none") {
    send(command::Join{{di}});
    find(0, Key::red);
    find(1, Key::yellow);
    find(2, Key::green);
    send(command::Leave{0});
    score_now();
    CHECK(table->result()->points == 10);
    CHECK(result_of(bo).points == 10);
    CHECK(result_of(cy).won);
    CHECK(result_of(di).points == 5);
    CHECK(result_of(ada).points == 0);
    CHECK_FALSE(result_of(ada).won);
}

TEST_CASE_METHOD(InterruptedSearch, "the fastest find is one that stands, timed without pauses") {
    find_in(2s, 0);
    press(0, Key::oops);
    laptop.wait(4s);
    pause(true);
    laptop.wait(1h);
    kill();
    pause(false);
    laptop.wait(1s);
    press(0, Key::found);
    find_in(3s, 0);
    find_in(20s, 0);
    send(command::EndSearch{});
    next();
    send(command::Object{1});
    send(command::Refuse{});
    finish();
    kill();
    CHECK(result_of(ada).feats ==
          party::Feats{{feat::fast_find, -7}, {feat::finds, 2}, {feat::tall_tales, 1}});
    CHECK(result_of(bo).feats == party::Feats{{feat::finds, 0}, {feat::tidy, 1}});
}

TEST_CASE_METHOD(InterruptedSearch, "a card that was being sought at a kill is not timed") {
    find_in(30s, 0);
    press(0, Key::green);
    laptop.wait(90s);
    kill();
    pause(false);
    press(0, Key::found);
    score_now();
    CHECK(result_of(ada).feats.at(feat::fast_find) == -30);
    CHECK(result_of(ada).feats.at(feat::long_search) == 30);
}

TEST_CASE_METHOD(InterruptedSearch, "a pawn that ran ahead goes back when its turn comes") {
    lineup.pawns = Pawns::manual;
    start();
    find(1, Key::green);
    press(1, Key::discard);
    press(1, Key::found);
    send(command::EndSearch{});
    CHECK(view().audit.seat == 1);
    CHECK(view().seats[1].pawn == 2);
    next();
    CHECK(view().audit.kind == AuditStep::finds);
    CHECK(view().seats[1].pawn == 1);
    send(command::Back{});
    CHECK(view().audit.kind == AuditStep::opening);
}

TEST_CASE_METHOD(InterruptedSearch, "an audit saved on a step that is now skipped opens on one that is not") {
    find(0, Key::green);
    send(command::EndSearch{});
    Record saved = table->record();
    saved.table["audit_step"] = GENERATE(1, 2, 3, 4, 5);
    table = laptop.begin<Table>(saved);
    CHECK(view().audit.kind == AuditStep::finds);
    CHECK(view().audit.is_last);
}

TEST_CASE_METHOD(InterruptedSearch, "a party night's sides keep their seats, and wait for the start") {
    lineup.mode = Mode::gentle;
    const party::Fixture fixture{.sides = {{ada, bo, cy, di}, {laptop.guest("Ed")}}, .seed = 9};
    Record start = lineup.drawn_for(fixture).record_of(
        lineup.drawn_for(fixture).with_cards(built_in_set("house", "en")), 9);
    start.table["starts_paused"] = true;
    table = laptop.begin<Table>(start);
    table = laptop.begin<Table>(table->record());
    CHECK(table->record().seed == 9);
    CHECK(view().mode == Mode::gentle);
    CHECK(table->seating().named(0) == fixture.sides[0]);
    CHECK(table->seating().seats()[0].capacity == 4);
    CHECK_FALSE(press(0, Key::green, di).changed);
    CHECK(send(party::Pause{false}).cues == std::vector{Cue::go});
    CHECK(press(0, Key::green, di).changed);
}

TEST_CASE_METHOD(InterruptedSearch,
                 "a frozen save with interruptions opens whole, and odd notes do no harm") {
    const Record frozen = parse_record(test::sample("format-1/saves/soqquadro-interrupted.json"));
    table = laptop.begin<Table>(frozen);
    CHECK(view().seats.at(2).player.name == "Cy");
    CHECK(view().seats[0].left);
    CHECK(view().arriving.at(0).player.name == "Di");
    finish();
    CHECK(view().winners == std::vector<SeatId>{2});
    CHECK(result_of(cy).feats.at(feat::fast_find) == -13);

    for (const char* key : {"arriving", "leaving", "find_ms", "starts_paused", "guests"}) {
        for (const Json& odd : test::odd_values()) {
            Record damaged = frozen;
            damaged.table[key] = odd;
            CHECK(laptop.begin<Table>(damaged)->record().actions.size() == frozen.actions.size());
        }
    }
}

} // namespace
} // namespace parlour::soqquadro
