// Which cards a table deals: the freshest, and to each seat those that its guests can read.
#include "games/soqquadro/game_setup.hpp"
#include "games/soqquadro/table.hpp"

#include <algorithm>

namespace parlour::soqquadro {
namespace {

/// As a set of their own.
Cards cards_in_set(const Cards& cards, int set) {
    Cards own;
    for (const Card& card : cards) {
        if (card.set == set) {
            own.emplace_back(card).set = 0;
        }
    }
    return own;
}

} // namespace

void Table::begin(party::Party& party) {
    dealt_cards_.emplace(party.store());
}

Action Table::with_fresh_card(Action action) const {
    const auto pick = [this](Deck deck, int set, std::optional<CardId>& card) {
        const std::vector<CardId> all = drawable(setup(), state(), deck, set);
        const std::vector<CardId> fresh = dealt_cards_ ? dealt_cards_->freshest(setup().cards, all) : all;
        if (fresh.size() < all.size()) {
            Random lot(session_.seed(), Stream::bots, session_.actions().size());
            card = fresh[static_cast<std::size_t>(lot.below(static_cast<int>(fresh.size())))];
        }
    };
    if (auto* draw = std::get_if<Draw>(&action)) {
        pick(draw->deck, reading_of(setup(), state(), draw->seat).set, draw->card);
    } else if (auto* start = std::get_if<StartChallenge>(&action)) {
        pick(challenge_deck(setup(), state(), state().challenges), challenge_set(setup(), state()),
             start->card);
    }
    return action;
}

void Table::note_dealt_card(const Action& action) {
    const auto* draw = std::get_if<Draw>(&action);
    const std::optional<CardId> card = draw != nullptr ? state().seats[draw->seat].hand : state().challenge;
    if (card && dealt_cards_) {
        dealt_cards_->note(setup().cards[*card]);
    }
}

std::vector<std::vector<party::GuestId>> Table::guests_by_seat() const {
    std::vector<std::vector<party::GuestId>> all(places_.size());
    for (SeatId id = 0; id < all.size(); ++id) {
        all[id] = seating_.named(id);
    }
    return all;
}

Setup Table::dealt_afresh(party::Party& party, const Lineup& lineup) const {
    Lineup same_rules = lineup;
    std::tie(same_rules.mode, same_rules.pawns, same_rules.seconds, same_rules.card_set) =
        std::tie(setup().mode, setup().pawns, setup().seconds, card_set_);
    const Cards shared = cards_in_set(setup().cards, 0);
    // The table's are asked for first. They are the record's, whatever has become of their deck.
    bool first = true;
    return same_rules.dealt(
        [&](const CardChoice& choice) {
            return std::exchange(first, false) ? shared : cards_of(party, choice);
        },
        shared.front().language.empty() ? party.language() : shared.front().language,
        BannedCards(party.preferences()));
}

int Table::adopt_set(const Setup& fresh, int set) {
    if (set == 0) {
        return 0;
    }
    const Cards wanted = cards_in_set(fresh.cards, set);
    const int next = std::ranges::max(setup().cards, {}, &Card::set).set + 1;
    for (int known = 0; known < next; ++known) {
        if (cards_in_set(setup().cards, known) == wanted) {
            return known;
        }
    }
    Setup wider = setup();
    for (const Card& card : wanted) {
        wider.cards.emplace_back(card).set = next;
    }
    if (next > last_set || wider.cards.size() > most_cards || size_of_pictures(wider.cards) > all_pictures) {
        return 0;
    }
    // No earlier draw could have had these cards, so the game replays as it went.
    Session<Rules> replayed(std::move(wider), session_.seed());
    for (const Action& action : session_.actions()) {
        replayed.act(action);
    }
    session_ = std::move(replayed);
    written_names_.clear();
    return next;
}

Lineup Table::lineup(party::Party& party) const {
    return last_lineup(party).seated_as(players(seating_), seating_);
}

void Table::deal_own_cards(party::Party& party) {
    const std::vector<std::vector<party::GuestId>> before = std::exchange(dealt_to_, guests_by_seat());
    const std::optional<command::ChooseCards> wish = std::exchange(card_wish_, std::nullopt);
    const std::uint64_t revision = party.roster().revision();
    if ((std::exchange(dealt_at_, revision) == revision && before == dealt_to_ && !wish) ||
        state().phase >= Phase::audit) {
        return;
    }
    Lineup chosen = lineup(party);
    const auto remember_choices = [&] {
        party.change_guests([&](party::GuestBook& book) { chosen.hand_over_needs(book.roster()); });
        const Lineup usual = last_lineup(party);
        party.change_preferences([&](party::Preferences& changed) {
            chosen.seated_as(usual.players(), usual.seating).remember(changed);
        });
    };
    if (wish) {
        chosen.choose_cards(wish->seat, wish->choice);
        remember_choices();
    }
    std::vector<SeatId> due;
    for (SeatId id = 0; id < dealt_to_.size(); ++id) {
        const bool is_new = id >= before.size();
        if (!is_new && before[id].empty() && !dealt_to_[id].empty()) {
            chosen.hand_choice_to_guests(id);
            remember_choices();
        }
        // A merge, or a visit to the lobby, can bring a need to a guest who has not moved.
        const CardChoice wanted = dealt_to_[id].empty() ? CardChoice() : chosen.cards_of(id);
        const Reading reading = reading_of(setup(), state(), id);
        const bool lacks_own = wanted != CardChoice() && (reading == Reading() || wanted.set == "pictures" ||
                                                          wanted.language != reading.language ||
                                                          chosen.mixes_languages(id, party.language()));
        if (is_new || before[id] != dealt_to_[id] || lacks_own || (wish && wish->seat == id)) {
            due.push_back(id);
        }
    }
    const Setup fresh = due.empty() ? Setup() : dealt_afresh(party, chosen);
    for (const SeatId id : due) {
        const ChangeCards change{id,
                                 {adopt_set(fresh, fresh.players[id].set), fresh.players[id].language},
                                 adopt_set(fresh, fresh.challenge_set)};
        if (change.reading != reading_of(setup(), state(), id)) {
            play(change);
        }
    }
}

} // namespace parlour::soqquadro
