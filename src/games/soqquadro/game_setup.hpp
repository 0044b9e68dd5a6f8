#pragma once

#include "games/soqquadro/lineup.hpp"
#include "party/party.hpp"

namespace parlour::soqquadro {

/// As it was left, with its guests on the list.
Lineup last_lineup(party::Party& party);
/// For the games from now on. They are no longer gentle if that would leave nothing to draw.
void choose_card_set(party::Party& party, const std::string& id);
/// A built-in set in a language, or one of the host's own by its id. Any other is the house set.
Cards cards_of(party::Party& party, const CardChoice& choice);
/// The game as it would start now, with each seat's own cards.
Setup dealt(party::Party& party, const Lineup& lineup);

/// The page before a game. It opens as it was left. Its view is the line-up, and its command a changed one.
class GameSetup : public party::Commanded<party::Activity, Lineup, bool, Lineup> {
public:
    /// With `tried_out`, a set of cards, the game is a try-out of those.
    GameSetup(party::Party& party, const NewGame& wanted, const std::optional<std::string>& tried_out = {});

    bool is_try_out() const { return usual_set_.has_value(); }

    bool take(party::GuestId guest, const Lineup& changed, party::Instant now) override;
    Lineup view(party::GuestId /*guest*/, party::Instant /*now*/) const override { return lineup_; }

    const party::Seating& seating() const override { return lineup_.seating; }
    bool can_join() const override { return seating().seats().size() < most_seats; }
    void join(party::GuestId guest, party::Instant now) override;
    void store(party::Party& party) override;
    /// It may have too few cards to be played.
    std::optional<Record> successor(party::Party& party, Seed seed) const override;

protected:
    party::Seating& open_seating() override { return lineup_.seating; }

private:
    Lineup lineup_;
    Seed seed_;
    /// Its seats are a party night's sides.
    bool drawn_;
    /// During a try-out, the set that is remembered in its place.
    std::optional<std::string> usual_set_;
};

/// By the rules that were last set up. It opens paused, while the room finds its seats.
Record party_game(party::Party& party, const party::Fixture& fixture);

} // namespace parlour::soqquadro
