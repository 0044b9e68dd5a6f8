#pragma once

#include "dice/table/dice_game.hpp"
#include "dice/table/solo_view.hpp"

namespace parlour::dice {

/// The table of one ordinary round. Each other way to play alone is derived from it.
class SoloTable : public party::TableOf<Command, bool, SoloView> {
public:
    /// Throws a Fault that names the place.
    SoloTable(const Record& record, party::Roster& roster, const DiceGame& game, const Terms& terms = {});

    bool take(party::GuestId guest, const Command& command, party::Instant now) override;
    SoloView view(party::GuestId guest, party::Instant now) const override;
    party::Progress progress() const override;
    std::optional<party::Result> result() const override;
    std::string text() const override;

    party::Admission admission() const override { return party::Admission::none; }
    /// After the end, it corrects whose round it was.
    void sit(party::Party& party, party::GuestId guest, std::size_t seat, party::GuestId instead_of) override;
    void begin(party::Party& party) override;
    void store(party::Party& party) override;
    std::optional<party::Job> job() const override;
    std::optional<Record> successor(party::Party& party, Seed seed) const override;

    /// This round after its first `actions`, with new dice to come. Only if the view can_retry().
    Record retry_from(std::size_t actions, Seed seed) const;
    /// The code that gives this round on another laptop, if its set-up is built in.
    virtual std::optional<std::string> code() const;

protected:
    const DiceGame& dice_game() const { return game_; }
    const Round& round() const { return played_.round(); }
    const SeededRound& played() const { return played_; }
    party::GuestId player() const { return seating_.first_named(0); }
    /// Goes on with another round at the same table.
    void lay_out(const Record& record);

    virtual party::Offers<Command> offers() const;
    /// The way to play's own keys in the record's `table`.
    virtual void add_notes(Json& /*notes*/) const {}

    Terms terms_;
    bool helped_;
    bool retry_;
    std::optional<Judgement> judgement_;

private:
    std::string find_category() const;
    bool act(const Action& action);
    void take_back();
    bool place(const Json& setup);
    /// Gives the hint or the verdict that was waiting for the solution.
    void use_solution();

    /// It is what is left of a game whose points have been paid.
    bool paid_;
    /// It is its guest's from the start, and waits for them though nothing has been thrown.
    bool reserved_;
    DiceGame game_;
    SeededRound played_;
    std::string category_;
    /// How many of the last actions were typed in from real dice.
    int typed_;
    bool hinted_ = false;
    bool wants_odds_ = false;
    bool too_large_ = false;
    std::shared_ptr<const Solution> solution_;
};

/// The name under which the guest book counts a die's throws.
std::string die_key(std::string_view game, std::size_t die, int sides);

namespace feat {
/// Minus the turns of a win.
inline constexpr auto quick_win = "quick_win";
} // namespace feat

} // namespace parlour::dice
