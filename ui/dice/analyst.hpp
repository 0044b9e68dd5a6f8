#pragma once

#include "ui/dice/solo_game.hpp"
#include "ui/party/worker.hpp"

namespace parlour::ui {

/// Keeps the solution of the board and rules in play. It is worked out only when asked for, and in the
/// background.
class Analyst {
public:
    explicit Analyst(Callback answered) : answered_(std::move(answered)) {}

    /// Forgets the solution, unless it also holds for this game's round.
    void follow(const party::SoloRound& round);
    void solve();
    void wait() { worker_.finish(); }

    /// Null until it is ready, and for good if the game is too large.
    const std::shared_ptr<const dice::Solution>& solution() const { return solution_; }
    bool gave_up() const { return gave_up_; }

private:
    Callback answered_;
    Json subject_;
    /// Empty once it has been started.
    party::SoloRound::Solver solver_;
    std::shared_ptr<const dice::Solution> solution_;
    bool gave_up_ = false;
    Worker worker_;
};

} // namespace parlour::ui
