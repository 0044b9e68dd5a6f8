#pragma once

#include "dice/race/race_notes.hpp"
#include "dice/table/dice_game.hpp"
#include "dice/table/solo_table.hpp"
#include "party/evening/fixture.hpp"
#include "party/hourglass.hpp"

#include <variant>

namespace parlour::dice {

/// The host's Space: goes on from a pause, throws, stops waiting for phones, or starts the next heat.
struct NextStep {
    bool operator==(const NextStep&) const = default;
};
struct SetCountdown {
    int seconds;
    bool operator==(const SetCountdown&) const = default;
};
/// An action is a decision for the guest's own seat or, from the laptop, for whoever has the keyboard.
using RaceCommand =
    std::variant<NextStep, Action, SetCountdown, party::Tick, party::Pause, party::Attend, party::Answer>;

struct RaceView {
    enum class Phase : std::uint8_t { ready, secret, open, heat_over, over };
    struct Racer {
        /// "Ada & Bo", or nothing.
        std::string names;
        std::optional<int> avatar;
        std::optional<Robot> robot;
        bool keyboard = false;
        bool on_phone = false;
        /// A latecomer has none. Until the reveal, anybody else's is as it was before the throw.
        std::optional<Round> round;
        /// The throw waits for this racer.
        bool deciding = false;
        /// What they did with the throw that was revealed last, if they had a part in it.
        std::optional<std::vector<Action>> choices;
        int points = 0;
        int place = 1;
        /// 0 until the heat is over.
        int heat_place = 0;
    };

    Phase phase = Phase::ready;
    bool paused = false;
    /// Both from 1.
    int heat = 1;
    int heats = 1;
    std::size_t throws = 0;
    Dice dice{};
    std::vector<Racer> racers;
    std::optional<std::size_t> at_keyboard;
    int countdown = 0;
    /// While the countdown runs.
    std::optional<int> seconds_left;
    bool can_join = false;
    /// The stage of the tour whose board the heat is run on, or 0.
    int stage = 0;
    party::Offers<RaceCommand> offers = {};
};

/// A race: three heats, in which one throw serves the whole room. The reply to a command is whether anything
/// has changed.
class RaceTable : public party::TableOf<RaceCommand, bool, RaceView> {
public:
    static constexpr std::string_view way = "race";
    static constexpr int points = 5;
    static bool plays(const Record& record) { return !record.racers.is_null(); }

    /// One that was left in the middle of a throw opens paused.
    RaceTable(const Record& record, party::Roster& roster, const DiceGame& game);

    bool take(party::GuestId guest, const RaceCommand& command, party::Instant now) override;
    RaceView view(party::GuestId guest, party::Instant now) const override;

    party::Progress progress() const override;
    std::optional<party::Result> result() const override;
    std::string text() const override;
    party::Admission admission() const override { return party::Admission::brings_a_seat; }
    bool can_join() const override;
    /// A latecomer races from the next heat. Without a phone they play at the keyboard, in a team if need be.
    void join(party::GuestId guest, party::Instant now) override;
    std::optional<party::Instant::Span> next_tick(party::Instant now) const override;
    std::optional<party::Job> job() const override;
    /// The same racers on new boards.
    std::optional<Record> successor(party::Party& party, Seed seed) const override;

private:
    using Phase = RaceView::Phase;

    bool next();
    std::optional<std::size_t> seat_of(party::GuestId guest) const;
    party::Offers<RaceCommand> offers(party::GuestId guest) const;
    bool tick(party::Instant now);

    void lay_out_heat();
    void throw_dice();
    /// Keeps the dice of whoever is awaited now.
    void call_time();
    /// Goes on as far as nobody is awaited.
    void advance();
    void reveal();

    bool is_deciding(std::size_t seat) const {
        return seat < heat_.size() && heat_.round(seat).standing().tray.waiting;
    }
    bool is_on_phone(std::size_t seat) const;
    std::optional<std::size_t> at_keyboard() const;
    /// Robots and awards need it. A race from elsewhere has neither, and may be too large.
    bool lacks_solution() const {
        return !solution_ &&
               (notes_.heats > 1 || std::ranges::any_of(notes_.entrants, [](const auto& entrant) {
                    return entrant.robot.has_value();
                }));
    }

    DiceGame game_;
    Heat heat_;
    RaceNotes notes_;
    /// Each racer's round as the room knows it.
    std::vector<Round> shown_;
    std::shared_ptr<const Solution> solution_;
    std::vector<party::GuestId> online_;
    Phase phase_ = Phase::ready;
    bool paused_ = false;
    /// Whose time the sand measures: a racer at the keyboard, or else the phones'.
    std::optional<std::size_t> timed_;
    party::Hourglass sand_;
};

struct RaceEntry {
    party::Sides sides;
    /// Of the guests, those who have a phone. The other sides play at the keyboard, as do empty ones.
    std::vector<party::GuestId> online = {};
    std::vector<Robot> robots = {};
    int countdown = RaceNotes::usual_countdown;
    bool tricks = false;
};

/// There must be 2 to 24 sides and robots.
Record race_record(const DiceGame& game, const RaceEntry& entry, const party::Roster& roster, Seed seed);

} // namespace parlour::dice
