#pragma once

#include "dice/race/race_notes.hpp"
#include "dice/table/solo_table.hpp"
#include "party/evening/fixture.hpp"
#include "party/hourglass.hpp"

#include <variant>

namespace parlour::party {

namespace race_command {
/// The host's Space: goes on from a pause, throws, stops waiting for phones, or starts the next heat.
struct Next {};
/// For the guest's own seat or, from the laptop, for whoever has the keyboard.
struct Decide {
    dice::Action decision;
};
struct Tick {};
struct Pause {};
/// The guests whose phones are connected.
struct Attend {
    std::vector<GuestId> online;
};
/// A latecomer races from the next heat. Without a phone they play at the keyboard, in a team if need be.
struct Join {
    GuestId guest;
};
struct SetCountdown {
    int seconds;
};
} // namespace race_command

using RaceCommand =
    std::variant<race_command::Next, race_command::Decide, race_command::Tick, race_command::Pause,
                 race_command::Attend, race_command::Join, race_command::SetCountdown>;

struct RaceView {
    enum class Phase : std::uint8_t { ready, secret, open, heat_over, over };
    struct Racer {
        std::optional<Robot> robot;
        bool keyboard = false;
        bool on_phone = false;
        /// Null for a latecomer. Until the reveal, anybody else's is as it was before the throw.
        const SoloRound* round = nullptr;
        /// The throw waits for this racer.
        bool deciding = false;
        /// What they did with the throw that was revealed last, if they had a part in it.
        std::optional<std::vector<dice::Action>> choices;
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
    dice::Dice dice{};
    std::vector<Racer> racers;
    std::optional<std::size_t> at_keyboard;
    int countdown = 0;
    /// While the countdown runs.
    std::optional<int> seconds_left;
    bool can_join = false;
};

/// A race: three heats, in which one throw serves the whole room. The reply to a command is whether anything
/// but the time has changed.
class RaceTable : public TableOf<RaceCommand, bool, RaceView> {
public:
    static constexpr int points = 5;

    /// `kind` is any round of the record's game. One that was left in the middle of a throw opens paused.
    RaceTable(const Record& record, Roster& roster, std::unique_ptr<SoloRound> kind);

    bool take(GuestId guest, const RaceCommand& command, Instant now) override;
    RaceView view(GuestId guest, Instant now) const override;

    Progress progress() const override;
    std::optional<Result> result() const override;
    std::string text() const override;
    /// The stage of the tour whose board the heat is run on, or 0.
    int stage() const;
    /// The same racers on new boards.
    Record rematch(Seed seed) const;

private:
    using Phase = RaceView::Phase;

    bool next();
    bool decide(GuestId guest, const dice::Action& decision);
    bool tick(Instant now);
    bool join(GuestId guest);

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
    bool can_join() const;
    const dice::Solution& solution();

    std::unique_ptr<SoloRound> kind_;
    Heat heat_;
    RaceNotes notes_;
    /// Each racer's round as the room knows it.
    std::vector<std::unique_ptr<SoloRound>> shown_;
    std::optional<dice::Solution> solution_;
    std::vector<GuestId> online_;
    Phase phase_ = Phase::ready;
    bool paused_ = false;
    /// Whose time the sand measures: a racer at the keyboard, or else the phones'.
    std::optional<std::size_t> timed_;
    Hourglass sand_;
};

struct RaceEntry {
    Sides sides;
    /// Of the guests, those who have a phone. The other sides play at the keyboard, as do empty ones.
    std::vector<GuestId> online = {};
    std::vector<Robot> robots = {};
    int countdown = RaceNotes::usual_countdown;
    bool tricks = false;
};

/// `kind` is any round of the game. There must be 2 to 24 sides and robots.
Record race_record(const SoloRound& kind, const RaceEntry& entry, const Roster& roster, Seed seed);

/// The table of a round or of a race.
template <class Game>
std::unique_ptr<Table> make_dice_table(const Record& record, Roster& roster) {
    if (record.racers.is_null()) {
        return make_solo_table<Game>(record, roster);
    }
    return std::make_unique<RaceTable>(
        record, roster, std::make_unique<RoundOf<Game>>(Record{.game = std::string(Game::name)}));
}

} // namespace parlour::party
