#pragma once

#include "dice/table/solo_table.hpp"
#include "ui/dice/dice_pad.hpp"
#include "ui/dice/ways.hpp"

namespace parlour::ui {

/// What can be done at a solo table, in words. It holds what is half entered, such as real dice.
class SoloPresenter {
public:
    /// `changed` is called when what it holds has changed, and the table has not.
    SoloPresenter(PartyScreen& screen, const SoloGame& game, DicePad& pad, Callback changed);

    const host::Watch<dice::SoloTable>& table() const { return table_; }
    /// Goes on to the table that is now in play, or after a move to what it asks next.
    void watch_next();
    void clear_input();

    bool has_own_dice() const { return own_dice_; }
    /// Whether the values of real dice are awaited.
    bool is_typing(const dice::SoloView& view) const;
    /// One whose id starts with "key" has no button, as the board or a sheet has the same.
    Offers offers(const dice::SoloView& view, const WayWords& words);
    /// The plan that the arrows or a hint have picked out, which Space takes.
    const std::optional<dice::Plan>& aim() const { return aim_; }
    void aim_at(const dice::Plan& plan) { aim_ = plan; }
    /// The hint for the waiting throw, once it has been asked for and worked out. It takes the aim.
    const std::optional<dice::Advice>& advice(const dice::SoloView& view);
    void follow(const dice::Plan& plan);
    /// Makes only its swaps and tricks.
    void turn_dice(const dice::Plan& plan);
    /// A decision or a throw, from an offer, the dice or the board.
    void choose(const dice::Action& action);

    /// Opens the review, if it was asked for and the odds are now there.
    void take_odds(const dice::SoloView& view);
    bool awaits_odds() const { return wants_review_; }
    /// For the story card, in place of its own words, until it is taken.
    QString take_remark() { return std::exchange(remark_, {}); }

private:
    Offer next_offer(const dice::SoloView& view, const WayWords& words);
    void add_sheets(Offers& offers);
    void add_between_throws(Offers& offers, const dice::SoloView& view);
    void add_decisions(Offers& offers, const dice::SoloView& view);
    /// What Space does with a waiting throw.
    dice::Plan next_plan(const dice::Round& round) const;
    void play_typed();
    void switch_dice();

    PartyScreen& screen_;
    const SoloGame& game_;
    DicePad& pad_;
    Callback changed_;
    host::Watch<dice::SoloTable> table_;
    bool own_dice_ = false;
    /// The real die that is being thrown again.
    std::optional<std::size_t> rerolling_;
    std::optional<dice::Plan> aim_;
    std::optional<dice::Advice> advice_;
    bool wants_review_ = false;
    /// The last press was ignored, as a part of the flurry that ended the round.
    bool hands_on_ = false;
    QString remark_;
};

WayWords way_words(const SoloGame& game, const dice::SoloView& view);
/// It asks first, if the way to play has a warning.
Offer hint_offer(PartyScreen& screen, const host::Watch<dice::SoloTable>& table, const WayWords& words);
/// Asks who is playing or, after the end, whose round that was.
void pick_player(PartyScreen& screen, const host::Watch<dice::SoloTable>& table);

} // namespace parlour::ui
