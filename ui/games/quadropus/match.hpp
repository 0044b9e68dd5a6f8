#pragma once

#include "ui/games/quadropus/way.hpp"

namespace parlour::ui::quadropus {

using PartHands = std::array<std::optional<Symbol>, rules::hand_count>;

/// A match, and what each team has entered for the step so far. That reaches the Session only at the reveal,
/// so it can be corrected until then and is never on disk.
class Match {
public:
    explicit Match(const Record& record);

    const Game& game() const { return game_; }
    const rules::State& state() const { return game_.state(); }
    Way way() const { return way_; }
    Record record() const;
    Record rematch(Seed seed) const;

    bool is_computer(Team team) const { return team == Team::green && bot_of(way_); }
    /// Whether people still have a say in the team's choice for this step.
    bool is_open(Team team) const { return !is_computer(team) && !game_.over() && !state().is_in(team); }
    bool is_ready(Team team) const;
    bool is_ready() const { return is_ready(Team::red) && is_ready(Team::green); }

    const PartHands& hands(Team team) const { return drafts_[team].hands; }
    /// The first hand with no symbol, or hand_count.
    std::size_t next_hand(Team team) const;
    /// `phone` is the seat of the phone that the choice came from, if any.
    void choose(Team team, std::size_t hand, Symbol symbol, std::optional<std::size_t> phone = {});
    std::optional<Symbol> symbol_chosen_at(Team team, std::size_t hand, std::size_t phone) const;
    void erase_last(Team team);

    /// The swaps on offer in the swap step, the pass first.
    std::vector<const rules::Pairs*> swaps(Team team) const;
    std::optional<std::size_t> chosen_swap(Team team) const;
    void choose_swap(Team team, std::size_t index, std::optional<std::size_t> phone = {});
    std::optional<std::size_t> swap_chosen_at(Team team, std::size_t phone) const;

    /// Plays both teams' choices.
    rules::Rules::Events reveal();
    /// A referee only copies what the arms showed, and so may correct it. A finished match is already in the
    /// statistics.
    bool can_take_back() const { return way_ == Way::referee && !game_.over() && !game_.actions().empty(); }
    /// Reopens the last step, with its symbols still entered.
    void take_back();

private:
    struct Draft {
        PartHands hands;
        std::optional<std::size_t> swap;
        std::array<std::optional<std::size_t>, rules::hand_count> hands_from;
        std::optional<std::size_t> swap_from;
    };

    rules::Action action_of(Team team) const;

    Game game_;
    Json notes_;
    Way way_;
    /// The rounds of the matches that this one is a rematch of, which the reader remembers.
    std::vector<rules::Round> earlier_;
    rules::PerTeam<Draft> drafts_;
};

} // namespace parlour::ui::quadropus
