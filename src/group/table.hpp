#pragma once

#include "group/view.hpp"
#include "party/hourglass.hpp"
#include "party/table.hpp"

namespace parlour::group {

/// What the rules ask of the room now.
struct Question {
    /// With none, the dice are due.
    std::size_t options = 0;
    std::vector<std::size_t> choosers = {};
    /// The seat that the others try to read.
    std::optional<std::size_t> lead = {};
    /// What fingers are taken to show, until the host says otherwise.
    std::optional<std::size_t> usual = {};
    /// Those who sit this part out, and may cheer.
    std::vector<std::size_t> onlookers = {};
    /// How long the room needs to take in what has just happened.
    party::Instant::Span pause = {};

    bool asks(std::size_t seat) const { return std::ranges::count(choosers, seat) > 0; }
};

using Picks = std::vector<std::optional<std::size_t>>;

/// A game in which the whole room chooses at once. Picks stay here, and reach the rules only at the reveal.
class Table : public party::TableOf<Command, bool, View> {
public:
    static constexpr int points = 5;

    bool take(party::GuestId guest, const Command& command, party::Instant now) override;
    View view(party::GuestId guest, party::Instant now) const override;
    party::Progress progress() const override;
    std::optional<party::Result> result() const override;
    std::string text() const override;

    party::Admission admission() const override { return party::Admission::brings_a_seat; }
    bool can_join() const override { return seating().seats().size() < most_players; }
    /// After the end, for the rematch.
    void join(party::GuestId guest, party::Instant now) override;
    void dismiss(party::GuestId guest, party::Instant now) override;
    std::optional<party::Instant::Span> next_tick(party::Instant now) const override;
    /// A rematch of all who have not left.
    std::optional<Record> successor(party::Party& party, Seed seed) const override;

protected:
    Table(const Record& record, party::Roster& roster) : Commanded(record, {roster, {}}) {}
    /// For the game's constructor, once the rules have been replayed. A game that has begun is paused.
    void seat_players(const Record& record, party::Roster& roster);

    virtual const Crowd& crowd() const = 0;
    virtual std::size_t step() const = 0;
    virtual bool has_had_reveal() const = 0;
    virtual std::any state() const = 0;
    virtual const RecordText& record_text() const = 0;
    virtual Question question() const = 0;
    virtual std::size_t robot_pick(std::size_t seat, Random random) const = 0;
    virtual party::Feats feats_of(std::size_t seat) const = 0;
    /// Each does nothing past the limit on actions.
    virtual void interrupt(const Interruption& interruption) = 0;
    virtual void throw_dice() = 0;
    virtual void reveal(const Picks& picks) = 0;

private:
    struct Seat {
        Input input = Input::fingers;
        std::optional<std::size_t> keys = {};
        std::optional<std::size_t> pick = {};
        bool shown = false;
        /// The phone that the seat has now made its pick.
        bool own_pick = false;
        party::Reach reach = party::Reach::no_phone;
        std::optional<party::Instant::Span> reacted_at = {};
    };

    Phase phase() const;
    /// No person is awaited, and time passes only so that the room can follow.
    bool is_interlude() const;
    party::Offers<Command> offers(party::GuestId guest) const;
    void add_seat(std::size_t seat);
    /// A phone that has just dropped has yet to choose.
    bool awaits_phone() const;
    bool is_deserted() const;
    bool is_unhurried() const { return unhurried && !has_had_reveal(); }
    /// A seat whose phone is away is played at the laptop.
    void hand_out_keys();
    /// Clears the picks for a new question, and has the robots answer it.
    void ask();
    void notice_open_picks();
    bool next();
    bool react(React reaction, party::Instant now);
    bool tick(party::Instant now);
    /// Goes on as far as nobody is awaited, and turns the sand if that is a new wait.
    void advance(party::Instant now);
    void close_picks();
    Random lot(std::size_t seat) const { return {seed_, Stream::bots, (step() * most_players) + seat}; }

    Seed seed_ = 0;
    std::vector<Seat> seats_;
    party::Attend attendance_;
    int countdown_ = countdowns.front();
    bool paused_ = false;
    /// The time has run out, and nobody has done anything since.
    bool unattended_ = false;
    /// Of the question: whether somebody answers it in the open, and whether the fingers' turn has come.
    bool in_the_open_ = false;
    bool at_fingers_ = false;
    party::Hourglass sand_;
    std::optional<std::tuple<std::size_t, Phase, int>> sand_turned_for_;
};

/// The part of such a table that is the same for any rules.
template <Rules R>
class SessionTable : public Table {
protected:
    SessionTable(const Record& record, party::Roster& roster)
        : Table(record, roster), session_(Session<R>::open(record)) {
        text_.set_start(party::start_of(session_));
        party::catch_up(text_, session_);
    }

    const typename R::State& position() const { return session_.state(); }
    void act(const typename R::Action& action) {
        if (session_.offers(action)) {
            session_.act(action);
            party::catch_up(text_, session_);
        }
    }

    const Crowd& crowd() const final { return position().crowd; }
    std::size_t step() const final { return position().steps; }
    bool has_had_reveal() const final {
        return std::ranges::any_of(session_.actions(),
                                   [](const auto& action) { return std::holds_alternative<Reveal>(action); });
    }
    std::any state() const final { return position(); }
    const RecordText& record_text() const final { return text_; }
    void interrupt(const Interruption& interruption) final { act(interruption); }

private:
    Session<R> session_;
    RecordText text_;
};

struct Lineup {
    /// Nobody for a guest with no name.
    std::vector<party::GuestId> guests;
    std::size_t robots = 0;
    int countdown = countdowns.front();
    /// For each guest, the keys that they had in the game before.
    std::vector<std::optional<std::size_t>> keys = {};
};
/// There must be 2 to 24 guests and robots.
Record new_game(std::string_view game, const Lineup& lineup, const party::Roster& roster, Seed seed);

} // namespace parlour::group
