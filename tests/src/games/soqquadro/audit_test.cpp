#include "three_searchers.hpp"

namespace parlour::soqquadro {
namespace {

using party::Reach;

/// Ada has three finds, Bo and Cy two and a discard, and Di one. The search is over.
struct Audited : ThreeSearchers {
    GuestId di = laptop.guest("Di");

    Audited() {
        roster = laptop.party->roster();
        lineup.add_seat();
        lineup.seating.sit(di, 2);
        start();
        for (const auto& [seat, deck] : {std::pair(0U, Key::green),
                                         {0, Key::yellow},
                                         {0, Key::green},
                                         {1, Key::green},
                                         {1, Key::red},
                                         {2, Key::red}}) {
            find(seat, deck);
        }
        press(1, Key::green);
        press(1, Key::discard);
        send(command::EndSearch{});
    }

    void go_to(AuditStep::Kind kind, SeatId seat = 0) {
        while (view().audit.kind != kind || view().audit.seat != seat) {
            next();
        }
    }
    /// Everybody else's phone is there.
    void attend(std::map<GuestId, Reach> phones = {}) {
        for (const GuestId guest : {ada, bo, cy, di}) {
            phones.emplace(guest, Reach::online);
        }
        send(party::Attend{phones});
    }
    void object(GuestId guest = GuestId::nobody) {
        go_to(AuditStep::finds);
        REQUIRE(send(command::Object{1}, guest));
    }
    void vote(std::initializer_list<GuestId> guests, std::size_t choice) {
        for (const GuestId guest : guests) {
            REQUIRE(send(command::Vote{guest, choice}, guest));
        }
    }
    void kill() { table = laptop.resume<Table>("soqquadro"); }
    bool is_rejected() const { return view().seats[0].found[1].rejected; }
    int feat_of(GuestId guest, const char* kind) const {
        const party::Result result = table->result().value();
        const party::Feats feats =
            std::ranges::find(result.players, guest, &party::Result::Player::guest)->feats;
        return feats.contains(kind) ? feats.at(kind) : 0;
    }
};

TEST_CASE_METHOD(Audited, "audit: Space alone takes one press for each seat, phones or none") {
    if (GENERATE(false, true)) {
        attend();
    }
    CHECK_FALSE(send(command::Back{}));
    for (SeatId turn = 0; turn < 3; ++turn) {
        next();
        const SeatId seat = (first_audited(7, 3) + turn) % 3;
        CHECK(view().audit.seat == seat);
        CHECK(view().seats[seat].pawn == (seat == 0 ? 4 : 3));
    }
    next();
    CHECK(view().audit.kind == AuditStep::favourite);
    next();
    CHECK(view().winners == std::vector<SeatId>{0});
    CHECK(feat_of(ada, feat::find_of_the_night) == 0);
}

TEST_CASE_METHOD(Audited,
                 "audit: with no phones the host rejects, restores and picks the find of the night") {
    object();
    CHECK_FALSE(view().audit.room_votes);
    send(command::Refuse{});
    CHECK(view().seats[0].pawn == 2);
    kill();
    object();
    CHECK(view().seats[0].pawn == 4);
    go_to(AuditStep::favourite);
    REQUIRE(send(command::Vote{GuestId::nobody, 1}));
    finish();
    CHECK(feat_of(cy, feat::find_of_the_night) == 1);
    CHECK(feat_of(ada, feat::finds_defended) == 0);
}

TEST_CASE_METHOD(Audited, "audit: the last vote decides an objection, and a tie lets the find stand") {
    const bool tie = GENERATE(false, true);
    attend();
    object(bo);
    CHECK_FALSE(send(command::Object{0}, di));
    CHECK_FALSE(send(command::Vote{ada, it_is_wrong}, bo));
    CHECK_FALSE(send(command::Vote{ada, it_is_wrong}));
    vote({ada, bo, cy}, it_is_wrong);
    vote({ada}, it_fits);
    CHECK_FALSE(view().audit.decided);
    vote({di}, tie ? it_fits : it_is_wrong);
    CHECK(view().audit.count == (tie ? std::vector{2, 2} : std::vector{1, 3}));
    CHECK(is_rejected() != tie);

    CHECK(table->next_tick(laptop.now) == Table::verdict_time);
    let_pass(4s);
    CHECK_FALSE(view().audit.doubted);
    kill();
    CHECK_FALSE(send(command::Object{1}, di));
    finish();
    CHECK(feat_of(ada, feat::finds_defended) == (tie ? 1 : 0));
    CHECK(feat_of(bo, feat::objections_upheld) == (tie ? 0 : 1));
    CHECK(feat_of(cy, feat::objections_upheld) == 0);
    CHECK(std::ranges::count(table->record().actions, Json{{"do", "reject"}, {"seat", 0}, {"card", 1}}) ==
          (tie ? 0 : 1));
}

TEST_CASE_METHOD(Audited, "audit: a Space that crosses an objection costs nothing") {
    attend();
    object(bo);
    next();
    CHECK_FALSE(is_rejected());
    CHECK(view().audit.seat == 0);
    CHECK(send(command::Object{1}, bo));
}

TEST_CASE_METHOD(Audited, "audit: a vote waits ten seconds for a phone that drops, and no longer") {
    attend();
    object(bo);
    attend({{di, Reach::awaited}});
    vote({ada, bo, cy}, it_is_wrong);
    CHECK_FALSE(is_rejected());
    CHECK_FALSE(send(command::Vote{di, it_fits}));
    attend({{di, Reach::away}});
    CHECK(is_rejected());
}

TEST_CASE_METHOD(Audited, "audit: a guest with no phone votes at the laptop, and Space counts") {
    attend({{cy, Reach::no_phone}, {di, Reach::no_phone}});
    object(bo);
    vote({ada}, it_fits);
    vote({bo}, it_is_wrong);
    REQUIRE(send(command::Vote{di, it_is_wrong}));
    CHECK_FALSE(view().audit.decided);
    next();
    CHECK(is_rejected());
}

TEST_CASE_METHOD(Audited, "audit: votes survive a kill, and wait while the phones come back") {
    attend();
    object(bo);
    vote({bo, cy}, it_is_wrong);
    const AuditView before = view().audit;
    kill();
    attend({{ada, Reach::away}, {cy, Reach::away}, {di, Reach::away}});
    attend();
    CHECK(view().audit == before);
}

TEST_CASE_METHOD(Audited, "audit: two names that turn out to be one person have one vote") {
    attend();
    object(bo);
    vote({bo, cy}, it_is_wrong);
    laptop.party->change_guests([&](party::GuestBook& book) { book.roster().merge(cy, bo); });
    CHECK(view().audit.count == std::vector{0, 1});
}

TEST_CASE_METHOD(Audited, "audit: the room picks the find of the night, and nobody their own") {
    attend();
    go_to(AuditStep::favourite);
    CHECK(view().seats[0].entry == 1U);
    CHECK_FALSE(send(command::EnterAnother{0}, bo));
    REQUIRE(send(command::EnterAnother{0}, ada));
    CHECK_FALSE(send(command::Vote{ada, 0}, ada));
    vote({bo, cy}, 0);
    kill();
    attend();
    CHECK(view().seats[0].entry == 2U);
    vote({ada}, 2);
    vote({di}, 0);
    CHECK(view().seats[0].winning_votes == 3);
    finish();
    table = laptop.begin<Table>(table->record());
    CHECK(feat_of(ada, feat::find_of_the_night) == 3);
    CHECK(feat_of(di, feat::find_of_the_night) == 0);
}

TEST_CASE_METHOD(Audited, "audit: a save made at any one find opens on that find's seat") {
    Record saved = table->record();
    std::size_t number = 0;
    for (SeatId turn = 0; turn < 3; ++turn) {
        const SeatId seat = (first_audited(7, 3) + turn) % 3;
        for (std::size_t step = 0; step < view().seats[seat].found.size() + 2; ++step) {
            saved.table["audit_step"] = ++number;
            table = laptop.begin<Table>(saved);
            CHECK(view().audit.kind == AuditStep::finds);
            CHECK(view().audit.seat == seat);
        }
    }
}

TEST_CASE_METHOD(Audited, "audit: a frozen game keeps what its room decided") {
    table = laptop.begin<Table>(parse_record(test::sample("format-1-audit/soqquadro.json")));
    const GuestId oma = laptop.guest("Oma");
    CHECK(feat_of(oma, feat::find_of_the_night) == 2);
    CHECK(feat_of(oma, feat::objections_upheld) == 1);
}

TEST_CASE_METHOD(Audited, "audit: odd notes of the jury's do no harm") {
    attend();
    object(bo);
    vote({bo}, it_is_wrong);
    Record saved = table->record();
    Json& jury = saved.table["jury"];
    jury.update({{"settled", Json::array({jury["objection"]})},
                 {"entries", Json::array({jury["objection"]})},
                 {"votes", jury["objection"]["votes"]},
                 {"count", {1, 0, 0}}});
    const Json places = jury.flatten();
    for (const auto& place : places.items()) {
        for (const Json& odd : {Json(), Json(-1), Json(5), Json("x"), Json::array()}) {
            Record damaged = saved;
            damaged.table["jury"][Json::json_pointer(place.key())] = odd;
            table = laptop.begin<Table>(damaged);
            finish();
            CHECK(table->result());
        }
    }
}

} // namespace
} // namespace parlour::soqquadro
