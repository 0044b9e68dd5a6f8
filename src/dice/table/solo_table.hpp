#pragma once

#include "dice/table/play_mode.hpp"
#include "dice/table/round.hpp"

namespace parlour::party {

namespace solo_command {
/// Undoes real dice that were mistyped, or else a keep, a swap or a trick, which marks the round as helped.
struct TakeBack {};
/// A hint has been shown.
struct TakeHint {};
/// Starts the same round from other squares. It is a record's `setup`.
struct Place {
    Json setup;
};
/// Has the solver's verdict on a finished round.
struct Judge {
    const dice::Solution* solution;
};
/// In a contest: hands over to the next guest or, after the last, to the ranking.
struct PassOn {};
/// In a contest: goes on without the guest whose turn it is.
struct Skip {};
/// Plays a round that can no longer be won to its end.
struct Concede {
    const dice::Solution* solution;
};
} // namespace solo_command

using SoloCommand =
    std::variant<dice::Action, solo_command::TakeBack, solo_command::TakeHint, solo_command::Place,
                 solo_command::Judge, solo_command::PassOn, solo_command::Concede, solo_command::Skip>;

struct SoloView {
    const SoloRound* round = nullptr;
    Standing standing;
    PlayMode mode;
    GuestId player = GuestId::nobody;
    /// Only once the round is over.
    std::optional<Seed> seed;
    bool can_place = false;
    bool can_take_back = false;
    bool can_hint = false;
    bool can_retry = false;
    bool can_skip = false;

    bool is_tactics() const { return standing.first_tokens > 0; }
    bool won() const { return standing.result == dice::Result::won; }
    int stars() const { return dice::stars(won(), mode.helped, mode.judgement); }
};

/// The table of a solo game: one round, be it ordinary, of the tour or daily, or a whole contest. The reply
/// to a command is whether it was taken.
class SoloTable : public TableOf<SoloCommand, bool, SoloView> {
public:
    static constexpr int contest_points = 3;

    SoloTable(const Record& record, Roster& roster, std::unique_ptr<SoloRound> round);

    bool take(GuestId guest, const SoloCommand& command, Instant now) override;
    SoloView view(GuestId guest, Instant now) const override;
    Progress progress() const override;
    std::optional<Result> result() const override;
    std::string text() const override;

    /// What follows: the tour's next try or stage, or else the same game again.
    Record next_round(Seed seed) const;
    /// This round after its first `actions`, with new dice to come. Only if the view says `can_retry`.
    Record retry_from(std::size_t actions, Seed seed) const;
    /// The way of playing, within which results are compared.
    const std::string& way() const { return way_; }
    /// The contest with the last guest's round in it.
    dice::Contest finished_contest() const;
    /// The code that gives this round on another laptop, if its set-up is built in.
    virtual std::optional<std::string> code() const;

protected:
    /// Goes on with another round of the same game.
    void lay_out(const Record& round);
    void mark_helped() { mode_.helped = true; }
    virtual void add_notes(Json& /*notes*/) const {}

private:
    std::optional<int> preset() const;
    std::string find_way() const;
    bool act(const dice::Action& action);
    bool take_back();
    bool concede(const dice::Solution& solution);
    bool place(const Json& setup);
    bool pass_on();
    Result contest_prize() const;

    std::unique_ptr<SoloRound> round_;
    PlayMode mode_;
    std::string way_;
    /// A take-back needs the whole history to be judged, so this is worked out once for each action.
    bool can_take_back_ = false;
};

/// The name under which the guest book counts a die's throws.
std::string die_key(std::string_view game, std::size_t die, int sides);

template <class Game>
std::unique_ptr<Table> make_solo_table(const Record& record, Roster& roster) {
    return std::make_unique<SoloTable>(record, roster, std::make_unique<RoundOf<Game>>(record));
}

} // namespace parlour::party
