#pragma once

#include "dice/rules/preset_round.hpp"
#include "dice/solver/fair_deal.hpp"
#include "dice/solver/par.hpp"
#include "dice/solver/review.hpp"
#include "party/table.hpp"

namespace parlour::party {

struct Standing {
    dice::Result result = dice::Result::playing;
    dice::Tray tray;
    int turns = 0;
    std::size_t actions = 0;
    /// The tokens that the round began with.
    int first_tokens = 0;
    dice::Dice sides{};
    std::optional<int> turn_limit = {};

    bool over() const { return result != dice::Result::playing; }
};

template <class Game>
class RoundOf;

/// A round of any game of one player and two dice.
class SoloRound {
public:
    using Solver = std::function<dice::Solution(const dice::Budget&)>;

    virtual ~SoloRound() = default;

    /// A round of the same game. Throws a Fault if the record does not replay.
    virtual std::unique_ptr<SoloRound> opened(const Record& record) const = 0;
    /// Its record without the actions, and with every default written in.
    virtual Record start() const = 0;
    virtual const RecordText& text() const = 0;
    virtual Standing standing() const = 0;
    virtual dice::History history() const = 0;
    /// The last of its history's moments.
    virtual dice::Moment moment() const = 0;
    /// How the round would stand if these dice were played now.
    virtual dice::Result result_of(dice::Dice dice) const = 0;
    /// The same if a token were spent to get them.
    virtual dice::Result result_of_changed(dice::Dice dice) const { return result_of(dice); }
    /// See dice::par_of().
    virtual std::optional<int> par() const = 0;
    virtual bool can_be_won_within(int turns) const = 0;
    /// See dice::is_fair_deal().
    virtual bool is_fair_deal(Seed seed) const = 0;
    virtual std::optional<int> score() const = 0;
    /// The score after each turn, in a game that has one.
    virtual std::vector<int> trail() const = 0;
    /// Solves its board and rules. It may run on any thread, and outlive the round.
    virtual Solver solver() const = 0;
    virtual const std::vector<dice::Action>& actions() const = 0;
    /// As records and `parlour-cli` spell them.
    virtual Json summary() const = 0;
    virtual dice::Action read_action(const Field& field) const = 0;
    virtual Json write_action(const dice::Action& action) const = 0;

    virtual Refusal refusal(const dice::Action& action) const = 0;
    bool offers(const dice::Action& action) const { return !refusal(action); }
    virtual void act(const dice::Action& action) = 0;
    /// Goes back to just after its first `count` actions.
    virtual void rewind(std::size_t count) = 0;

    /// For the game's own code, which knows what it is.
    template <class Game>
    const RoundOf<Game>& as() const {
        return dynamic_cast<const RoundOf<Game>&>(*this);
    }
};

template <class Game>
class RoundOf final : public SoloRound {
public:
    using Rules = dice::Rules<Game>;
    using Events = typename Game::Events;

    /// A throw, played out.
    struct Preview {
        bool swapped = false;
        dice::Dice dice{};
        typename Game::Position position;
        Events events;
    };

    explicit RoundOf(const Record& record) : session_(Session<Rules>::open(record)) { retell(); }

    const Session<Rules>& session() const { return session_; }
    const typename Game::Setup& setup() const { return session_.setup(); }
    const typename Game::Position& position() const { return session_.state().position; }
    const Events& last_events() const { return last_events_; }

    /// While a throw waits, any dice but its own would take a token.
    Preview preview(dice::Dice dice) const {
        const dice::Tray& tray = session_.state().tray;
        return preview(dice, tray.waiting && (tray.changed || dice != tray.dice));
    }
    Preview preview(dice::Dice dice, bool changed) const {
        Preview played{false, dice, position(), {}};
        dice::resolve<Game>(setup(), played.position, dice, changed, played.events);
        return played;
    }

    /// Of keeping the waiting throw, and of swapping it.
    std::vector<Preview> previews() const {
        std::vector<Preview> found;
        for (const dice::Action& decision : {dice::Action(dice::Keep{}), dice::Action(dice::Swap{})}) {
            if (offers(decision)) {
                dice::Tray tray = session_.state().tray;
                dice::apply(tray, decision);
                found.push_back(preview(tray.dice));
                found.back().swapped = std::holds_alternative<dice::Swap>(decision);
            }
        }
        return found;
    }

    std::unique_ptr<SoloRound> opened(const Record& record) const override {
        return std::make_unique<RoundOf>(record);
    }
    Record start() const override { return start_of(session_); }
    const RecordText& text() const override { return text_; }
    Standing standing() const override {
        Standing now{position().result,         session_.state().tray, position().turns,
                     session_.actions().size(), setup().tokens,        Game::sides(setup())};
        if constexpr (requires { setup().turn_limit; }) {
            now.turn_limit = setup().turn_limit;
        }
        return now;
    }
    dice::History history() const override { return dice::history_of<Game>(session_); }
    dice::Moment moment() const override { return dice::moment_of<Game>(setup(), session_.state()); }
    dice::Result result_of(dice::Dice dice) const override { return preview(dice).position.result; }
    dice::Result result_of_changed(dice::Dice dice) const override {
        return preview(dice, true).position.result;
    }
    std::optional<int> par() const override {
        if (!par_) {
            par_.emplace(dice::par_of<Game>(setup()));
        }
        return *par_;
    }
    bool can_be_won_within(int turns) const override { return dice::can_win_within<Game>(setup(), turns); }
    bool is_fair_deal(Seed seed) const override { return dice::is_fair_deal<Game>(setup(), seed); }
    std::optional<int> score() const override {
        if constexpr (requires { position().score(); }) {
            return position().score();
        } else {
            return std::nullopt;
        }
    }
    std::vector<int> trail() const override {
        std::vector<int> scores;
        if constexpr (requires { position().score(); }) {
            session_.retell([&](const dice::Action&, const Events&, const auto& state) {
                scores.resize(static_cast<std::size_t>(state.position.turns));
                if (!scores.empty()) {
                    scores.back() = state.position.score();
                }
            });
        }
        return scores;
    }
    Solver solver() const override {
        return [setup = setup()](const dice::Budget& budget) {
            return dice::solve_from<Game>(setup, Game::starts(setup), budget.quick());
        };
    }
    const std::vector<dice::Action>& actions() const override { return session_.actions(); }
    Json summary() const override { return session_.summary(); }
    dice::Action read_action(const Field& field) const override { return Rules::read_action(setup(), field); }
    Json write_action(const dice::Action& action) const override {
        return Rules::write_action(setup(), action);
    }

    Refusal refusal(const dice::Action& action) const override { return session_.refusal(action); }
    void act(const dice::Action& action) override {
        last_events_ = session_.act(action);
        catch_up(text_, session_);
    }
    void rewind(std::size_t count) override {
        session_ = session_.rewound(count);
        retell();
    }

private:
    void retell() {
        last_events_.clear();
        session_.retell(
            [this](const dice::Action&, const Events& events, const auto&) { last_events_ = events; });
        text_.set_start(start());
        text_.clear_actions();
        catch_up(text_, session_);
    }

    Session<Rules> session_;
    Events last_events_;
    RecordText text_;
    /// Worked out when first asked for.
    mutable std::optional<std::optional<int>> par_;
};

/// A round on a built-in board, with the first fair deal that `seed` leads to. `kind` is any round of that
/// game.
dice::PresetRound fair_round(const SoloRound& kind, int preset, Seed seed);

} // namespace parlour::party
