#pragma once

#include "dice/solver/review.hpp"
#include "dice/table/board.hpp"

namespace parlour::dice {

struct Standing {
    Result result = Result::playing;
    Tray tray;
    int turns = 0;
    std::size_t actions = 0;
    Dice sides{};

    bool over() const { return result != Result::playing; }
    bool won() const { return result == Result::won; }
};

template <class Game>
class RoundOf;

/// A round of any game of one player and two dice, as far as it has been played. It is a value, cheap to
/// copy, and has no seed: nothing in it tells what is to come.
class Round {
public:
    explicit Round(std::shared_ptr<const Board> board) : board_(std::move(board)), state_(board_->start()) {}

    const Board& board() const { return *board_; }
    Standing standing() const {
        return {moment().result, moment().tray, moment().turns, actions().size(), board_->sides};
    }
    const Moment& moment() const { return state_.moment; }
    std::optional<int> score() const { return state_.score; }
    /// What the player has gained, less what they have lost, in the game's own units.
    int progress() const { return state_.progress; }
    const std::vector<Action>& actions() const { return *actions_; }
    History history() const;
    /// The score after each turn, in a game that has one.
    std::vector<int> trail() const;
    /// As `parlour-cli` spells it.
    Json summary() const { return board_->summary(state_); }

    Refusal refusal(const Action& action) const;
    bool offers(const Action& action) const { return !refusal(action); }
    /// How it would stand if these dice were played now. While a throw waits, any but its own take a token.
    Result result_of(Dice dice, bool with_token = false) const {
        return board_->result_of(state_, dice, with_token || is_change(dice));
    }

    /// Takes an action that is allowed and settled.
    void apply(const Action& action);
    /// The same position, with no actions behind it, to look ahead from.
    Round without_past() const;
    /// As it was after its first `count` actions.
    Round rewound(std::size_t count) const;
    /// Calls `visit` with the round as it was after each action.
    void retell(const std::function<void(const Round&)>& visit) const;

    /// For the game's own code, which knows what it is.
    template <class Game>
    RoundOf<Game> as() const {
        return RoundOf<Game>(*this);
    }

protected:
    bool is_change(Dice dice) const {
        return moment().tray.waiting && (moment().tray.changed || dice != moment().tray.dice);
    }
    const Board::State& state() const { return state_; }

private:
    std::shared_ptr<const Board> board_;
    Board::State state_;
    /// Shared with its copies, until one of them goes on.
    std::shared_ptr<std::vector<Action>> actions_ = std::make_shared<std::vector<Action>>();
};

template <class Game>
class RoundOf : public Round {
public:
    /// A throw, played out.
    struct Preview {

        Dice dice{};
        typename Game::Position position;
        typename Game::Events events;
    };

    explicit RoundOf(const Round& round) : Round(round) {}

    const typename Game::Setup& setup() const { return dynamic_cast<const BoardOf<Game>&>(board()).setup; }
    const typename Game::Position& position() const {
        return BoardOf<Game>::own_part(state()).state.position;
    }
    const typename Game::Events& last_events() const { return BoardOf<Game>::own_part(state()).events; }

    /// See result_of().
    Preview preview(Dice dice, bool with_token = false) const {
        Preview played{dice, position(), {}};
        Game::resolve(setup(), played.position, dice, played.events, with_token || is_change(dice));
        return played;
    }
};

/// A round, and the seed that throws its dice.
class SeededRound {
public:
    /// Throws a Fault that names the place if the record does not replay.
    SeededRound(Board::Reader read, const Record& record);

    const Round& round() const { return round_; }
    Seed seed() const { return chance_.seed(); }
    /// Its record without the actions.
    Record start() const;
    const RecordText& text() const { return text_; }

    Action read_action(const Field& field) const {
        return dice::read_action(field, round_.board().die_names, round_.board().sides);
    }
    /// Says whether the rules offered it.
    bool act(Action action);
    /// Goes back to just after its first `count` actions. The same chance lies ahead.
    void rewind(std::size_t count);

private:
    Round round_;
    Chance chance_;
    RecordText text_;
};

} // namespace parlour::dice
