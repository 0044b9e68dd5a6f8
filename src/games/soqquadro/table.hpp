#pragma once

#include "games/soqquadro/dealt_cards.hpp"
#include "games/soqquadro/find_timer.hpp"
#include "games/soqquadro/lineup.hpp"
#include "games/soqquadro/table_view.hpp"
#include "party/hourglass.hpp"
#include "party/table.hpp"

namespace parlour::soqquadro {

/// Why a press did nothing, where that is no rule of the game.
enum class Excuse : std::uint8_t {
    paused,
    search_stopped,
    not_a_claim,
    too_late_to_put_back,
    too_many_actions
};

/// What is worth hearing.
enum class Cue : std::uint8_t { found, alarm, alarm_withdrawn, go, second_passed, challenge_won, time_up };

struct Reply {
    /// There is something new to save and to show.
    bool changed = false;
    std::variant<std::monostate, Hindrance, Excuse> objection = {};
    std::vector<Cue> cues = {};

    explicit operator bool() const { return changed; }
};

namespace feat {
/// Minus the seconds from drawing a card to finding it, and the finds that stood in one game.
inline constexpr auto fast_find = "fast_find";
inline constexpr auto finds = "finds";
/// Its votes.
inline constexpr auto find_of_the_night = "find_of_the_night";
/// In one game: a guest's objections that threw out another seat's find, and a seat's finds that survived a
/// vote.
inline constexpr auto objections_upheld = "objections_upheld";
inline constexpr auto finds_defended = "finds_defended";
} // namespace feat

/// A game of Soqquadro, with its sand, its claims and the order of its audit.
class Table : public party::TableOf<Command, Reply, TableView> {
public:
    static constexpr int points = 10;
    /// After this long, putting a card back is no slip of the finger but a change of mind.
    static constexpr std::chrono::milliseconds time_to_put_back{4000};
    /// The same key of the laptop again this soon is a bounce, and not a second press.
    static constexpr std::chrono::milliseconds bounce_time{180};
    /// How long the outcome of a vote on a find stays up.
    static constexpr std::chrono::milliseconds verdict_time{3500};

    /// A game that has begun is paused.
    Table(const Record& record, party::Roster& roster);

    Reply take(party::GuestId guest, const Command& command, party::Instant now) override;
    TableView view(party::GuestId guest, party::Instant now) const override;
    party::Progress progress() const override;
    std::optional<party::Result> result() const override;
    std::string text() const override;

    bool is_playing(party::GuestId guest) const;
    /// Its seats, with the cards that each has chosen.
    Lineup lineup(party::Party& party) const;
    /// This game's rules and the table's cards, with each seat's own as they are chosen now.
    Setup dealt_afresh(party::Party& party, const Lineup& lineup) const;
    party::Admission admission() const override {
        // Whoever sat down now would have a result that they had not searched for.
        return state().phase == Phase::audit ? party::Admission::brings_a_seat
                                             : party::Admission::picks_a_seat;
    }
    bool is_between_games(party::GuestId /*guest*/) const override {
        return session_.over() || awaits_start_;
    }
    void join_side(party::GuestId guest, const std::vector<party::GuestId>& side,
                   party::Instant now) override;
    void dismiss(party::GuestId guest, party::Instant now) override;
    void begin(party::Party& party) override;
    void store(party::Party& party) override;
    bool can_join() const override { return seating().seats().size() < most_seats; }
    void join(party::GuestId guest, party::Instant now) override { take(guest, command::Join{{guest}}, now); }
    std::optional<party::Instant::Span> next_tick(party::Instant now) const override;
    /// A rematch, without those who left, and with those who were waiting. It may have too few cards to be
    /// played.
    std::optional<Record> successor(party::Party& party, Seed seed) const override;

private:
    using Scene = TableView::Scene;
    using Time = party::Instant::Span;

    struct Place {
        /// How far an owed move will go.
        std::optional<int> move;
        std::optional<Time> drew_at;
        std::optional<std::pair<Key, Time>> last_press;
        int presses = 0;
        bool leaving = false;
    };
    struct ChallengeOutcome {
        std::optional<SeatId> winner;
        CardId card;
    };

    /// Who would play the next game.
    struct Company {
        std::vector<Player> players;
        party::Seating seating;
    };

    const Setup& setup() const { return session_.setup(); }
    const State& state() const { return session_.state(); }
    Scene scene() const;
    /// Of the challenge that is called or comes first, or 0 for no hourglass.
    int sand_seconds() const { return unhurried && state().challenges <= 1 ? 0 : setup().seconds; }
    bool is_searching() const { return scene() == Scene::search && !paused_; }
    /// One for each of those seats, arriving ones too, under its guests' names.
    std::vector<Player> players(const party::Seating& seats) const;
    void show_seats(TableView& view, party::GuestId guest) const;
    party::Feats feats_of(SeatId id) const;
    void catch_up_text() const;
    SeatView seat_view(SeatId id) const;
    party::Offers<Command> offers(party::GuestId guest, party::Instant now) const;
    bool is_offered(command::Press press, party::Instant now) const;

    Reply press(party::GuestId guest, command::Press press, party::Instant now);
    Reply press_in_search(command::Press press, party::Instant now);
    Action action_for(command::Press press) const;
    Reply objection_to(command::Press press, party::Instant now) const;
    Reply pause(bool paused);
    Reply next(party::Instant now);
    Reply refuse();
    Reply tick(party::Instant now);
    Reply pass_time(party::Instant now);
    Reply end_challenge(std::optional<SeatId> winner);
    /// Plays an action, and sounds `cues` if it is taken.
    Reply play(const Action& action, std::vector<Cue> cues = {});
    /// A draw names its card, if some that it could give are fresher than others.
    Action with_fresh_card(Action action) const;
    void note_dealt_card(const Action& action);
    void note_owed_moves();

    void read_audit(const Field& notes);
    void offer_audit(party::Offers<Command>& all, party::GuestId guest) const;
    void show_audit(TableView& view) const;
    party::Feats feats_in_audit(SeatId id, party::GuestId guest) const;
    /// The one that is open, or whose verdict is still up, or null.
    const Objection* shown_objection() const;
    std::vector<Voter> voters() const;
    std::vector<std::size_t> choices_of(party::GuestId guest) const;
    std::vector<int> count_votes() const;
    bool room_votes() const;
    bool is_vote_open() const;
    Reply next_in_audit(party::Instant now);
    Reply back();
    Reply object(party::GuestId guest, std::size_t find);
    Reply vote(party::GuestId from, command::Vote vote, party::Instant now);
    Reply enter_another(SeatId seat);
    Reply attend(const party::Attend& attending, party::Instant now);
    void close_vote_if_complete(party::Instant now);
    /// Says whether anybody had voted. If not, it stays open.
    bool close_vote(party::Instant now);
    Reply settle_objection(bool upheld);

    void read_seats(const Field& notes, party::Roster& roster);
    /// Gives each seat room for its guests, and closes those that have left to any others.
    void fit_seats();
    bool may_leave(SeatId id) const;
    Reply queue(party::GuestId from, const command::Join& join);
    Reply leave(command::Leave leave);
    Reply assign(command::Sit sit);
    Reply end_search();
    /// Each says whether anybody was waiting to.
    bool let_in();
    bool let_out();

    Company staying() const;
    std::vector<std::vector<party::GuestId>> guests_by_seat() const;
    /// Gives each seat that has other guests than before the cards that those can read.
    void deal_own_cards(party::Party& party);
    /// The number that one of `fresh`'s sets has in this game, to which it is added if need be.
    int adopt_set(const Setup& fresh, int set);

    Session<Rules> session_;
    /// A table that is only looked at, or demonstrated, has none.
    std::optional<DealtCards> dealt_cards_;
    party::Attend attendance_;
    /// Each seat's guests when cards were last handed out, and the guest list's revision then.
    std::vector<std::vector<party::GuestId>> dealt_to_;
    std::optional<std::uint64_t> dealt_at_;
    /// It is carried out when the table is stored, as that takes the party's decks.
    std::optional<command::ChooseCards> card_wish_;
    /// The next game's seats, as they were last remembered.
    Json staying_;
    mutable RecordText text_;
    /// The names that `text_` has in its set-up.
    mutable std::vector<std::string> written_names_;
    std::string card_set_;
    std::string area_;
    bool paused_ = false;
    bool awaits_start_ = false;
    std::vector<Place> places_;
    party::Hourglass hourglass_;
    FindTimer timer_;
    std::vector<SeatId> claims_;
    std::optional<ChallengeOutcome> outcome_;
    AuditStep step_;
    Jury jury_;
    std::optional<Time> verdict_until_;
};

} // namespace parlour::soqquadro
