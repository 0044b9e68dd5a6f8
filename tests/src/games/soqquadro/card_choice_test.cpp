#include "games/soqquadro/deck_draft.hpp"
#include "three_searchers.hpp"

#include <set>

namespace parlour::soqquadro {
namespace {

Setup dealt_to(const Lineup& lineup) {
    const CardSource source = [](const CardChoice& reading) {
        return reading.set == "easy" ? Cards(house_cards().begin(), house_cards().begin() + 72)
                                     : built_in_set(reading.set, reading.language);
    };
    return lineup.dealt(source, "en", BannedCards({}));
}

bool has_a_letter(const Card& card) {
    return std::ranges::count(card.features, 1U, &std::string::size) > 0;
}

} // namespace

TEST_CASE(
    "Soqquadro: each seat draws from its own set, to its end and again, and a challenge is in pictures") {
    ThreeSearchers room;
    room.lineup.choose_cards(0, {"pictures", ""});
    room.lineup.choose_cards(1, {"", "de"});
    room.table = room.laptop.begin<Table>(room.lineup.record_of(dealt_to(room.lineup), 7));
    std::array<std::multiset<std::string>, 2> drawn;
    for (int turn = 0; turn < 72; ++turn) {
        for (const SeatId seat : {0U, 1U}) {
            REQUIRE(room.press(seat, Key::green).changed);
            const Card card = *room.view().seats[seat].hand;
            CHECK(card.language == (seat == 0 ? "en" : "de"));
            CHECK_FALSE((seat == 0 && has_a_letter(card)));
            drawn.at(seat).insert(card.identity());
            REQUIRE(room.press(seat, Key::discard).changed);
        }
    }
    for (const auto& cards : drawn) {
        CHECK(std::ranges::all_of(cards, [&](const std::string& card) { return cards.count(card) == 2; }));
    }
    room.find(1, Key::red);
    room.find(1, Key::red);
    room.next();
    CHECK(room.view().challenge->set == room.table->record().setup["seats"][0]["set"]);
    CHECK(test::summary_of(room.table->text())["phase"] == "challenge");
}

TEST_CASE("Soqquadro: challenges use the table's cards for as long as everybody can read them") {
    ThreeSearchers room;
    CHECK(dealt_to(room.lineup).cards.size() == 108);
    room.lineup.choose_cards(0, {"garden", ""});
    CHECK(dealt_to(room.lineup).challenge_set == 0);
    room.lineup.choose_cards(0, {"", "fr"});
    const Setup mixed = dealt_to(room.lineup);
    CHECK(mixed.challenge_set == 2);
    CHECK(std::ranges::none_of(mixed.cards,
                               [](const Card& card) { return card.set == 2 && has_a_letter(card); }));
    room.lineup.choose_cards(1, {"", "fr"});
    CHECK(dealt_to(room.lineup).challenge_set == 1);
}

TEST_CASE("Soqquadro: a guest's cards are remembered, and go with them into a party night's team") {
    ThreeSearchers room;
    room.lineup.choose_cards(0, {"pictures", "es"});
    party::Preferences preferences;
    room.lineup.hand_over_needs(room.roster);
    CHECK(room.roster.needs_of(room.ada) == party::Needs{"es", true});
    room.lineup.remember(preferences);
    const Lineup later =
        Lineup(preferences, room.roster).drawn_for({.sides = {{room.bo}, {room.cy, room.ada}}});
    CHECK(later.cards_of(0) == CardChoice());
    CHECK(later.cards_of(1) == CardChoice{"pictures", "es"});
}

TEST_CASE("Soqquadro: a seat's set with no hard cards leaves the others theirs") {
    ThreeSearchers room;
    room.lineup.choose_cards(1, {"easy", ""});
    const auto game = Session<Rules>::open(room.lineup.record_of(dealt_to(room.lineup), 1));
    CHECK(game.offers(Draw{0, Deck::red}));
    CHECK_FALSE(game.offers(Draw{1, Deck::red}));
}

TEST_CASE("Soqquadro: a seat cannot be given a card of another's set") {
    ThreeSearchers room;
    room.lineup.choose_cards(0, {"pictures", ""});
    Record record = room.lineup.record_of(dealt_to(room.lineup), 1);
    record.actions = {{{"do", "draw"}, {"seat", 0}, {"deck", "green"}, {"card", 0}}};
    CHECK_THAT(test::fault_of(record_text(record)), containing("not among those left"));
}

TEST_CASE("a deck's draft and its file agree through any edits, and the file has no blank card") {
    Json file = {{"cards", Json::array()}};
    DeckDraft draft;
    Random random(3, Stream::lots, 0);
    for (int step = 0; step < 2000; ++step) {
        const int deed = draft.card() == nullptr ? 0 : random.below(6);
        DeckDraft::FileEdit edit;
        if (deed <= 1) {
            deed == 0 ? draft.add()
                      : draft.choose(
                            static_cast<std::size_t>(random.below(static_cast<int>(draft.cards().size()))));
        } else if (deed == 2) {
            edit = draft.remove();
        } else {
            edit = draft.replace({all_decks.at(static_cast<std::size_t>(random.below(2))),
                                  {std::string(static_cast<std::size_t>(random.below(3)), 'a'),
                                   std::string(static_cast<std::size_t>(random.below(2)), 'b')}});
        }
        if (edit) {
            edit(file);
        }
        Json shown = {{"cards", write_cards(draft.cards())}};
        drop_blank_cards(shown);
        REQUIRE(shown == file);
        DeckDraft reopened;
        reopened.open(file);
        REQUIRE(reopened.duplicates() == draft.duplicates());
    }
}

} // namespace parlour::soqquadro
