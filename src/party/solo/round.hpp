#pragma once

#include "engine/solo/fair_deal.hpp"
#include "engine/solo/par.hpp"
#include "engine/solo/preset_round.hpp"
#include "engine/solo/review.hpp"
#include "party/table.hpp"

namespace parlour::party {

struct Standing {
    solo::Result result = solo::Result::playing;
    solo::Tray tray;
    int turns = 0;
    std::size_t actions = 0;
    /// The tokens that the round began with.
    int first_tokens = 0;
    solo::Dice sides{};
    std::optional<int> turn_limit = {};

    bool over() const { return result != solo::Result::playing; }
};

template <class Game>
class RoundOf;

/// A round of any game of one player and two dice.
class SoloRound {
public:
    using Solver = std::function<solo::Solution(const solo::Budget&)>;

    virtual ~SoloRound() = default;

    /// A round of the same game. Throws a Fault if the record does not replay.
    virtual std::unique_ptr<SoloRound> opened(const Record& record) const = 0;
    /// Its record without the actions, and with every default written in.
    virtual Record start() const = 0;
    virtual const RecordText& text() const = 0;
    virtual Standing standing() const = 0;
    virtual solo::History history() const = 0;
    /// The last of its history's moments.
    virtual solo::Moment moment() const = 0;
    /// How the round would stand if these dice were played now.
    virtual solo::Result result_of(solo::Dice dice) const = 0;
    /// The same if a token were spent to get them.
    virtual solo::Result result_of_changed(solo::Dice dice) const { return result_of(dice); }
    /// See solo::par_of().
    virtual std::optional<int> par() const = 0;
    virtual bool can_be_won_within(int turns) const = 0;
    /// See solo::is_fair_deal().
    virtual bool is_fair_deal(Seed seed) const = 0;
    virtual std::optional<int> score() const = 0;
    /// The score after each turn, in a game that has one.
    virtual std::vector<int> trail() const = 0;
    /// Solves its board and rules. It may run on any thread, and outlive the round.
    virtual Solver solver() const = 0;
    virtual const std::vector<solo::Action>& actions() const = 0;
    /// As records and `parlour-cli` spell them.
    virtual Json summary() const = 0;
    virtual solo::Action read_action(const Field& field) const = 0;
    virtual Json write_action(const solo::Action& action) const = 0;

    virtual Refusal refusal(const solo::Action& action) const = 0;
    bool offers(const solo::Action& action) const { return !refusal(action); }
    virtual void act(const solo::Action& action) = 0;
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
    using Rules = solo::Rules<Game>;
    using Events = typename Game::Events;

    /// A throw, played out.
    struct Preview {
        bool swapped = false;
        solo::Dice dice{};
        typename Game::Position position;
        Events events;
    };

    explicit RoundOf(const Record& record) : session_(Session<Rules>::open(record)) { retell(); }

    const Session<Rules>& session() const { return session_; }
    const typename Game::Setup& setup() const { return session_.setup(); }
    const typename Game::Position& position() const { return session_.state().position; }
    const Events& last_events() const { return last_events_; }

    /// While a throw waits, any dice but its own would take a token.
    Preview preview(solo::Dice dice) const {
        const solo::Tray& tray = session_.state().tray;
        return preview(dice, tray.waiting && (tray.changed || dice != tray.dice));
    }
    Preview preview(solo::Dice dice, bool changed) const {
        Preview played{false, dice, position(), {}};
        solo::resolve<Game>(setup(), played.position, dice, changed, played.events);
        return played;
    }

    /// Of keeping the waiting throw, and of swapping it.
    std::vector<Preview> previews() const {
        std::vector<Preview> found;
        for (const solo::Action& decision : {solo::Action(solo::Keep{}), solo::Action(solo::Swap{})}) {
            if (offers(decision)) {
                solo::Tray tray = session_.state().tray;
                solo::apply(tray, decision);
                found.push_back(preview(tray.dice));
                found.back().swapped = std::holds_alternative<solo::Swap>(decision);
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
    solo::History history() const override { return solo::history_of<Game>(session_); }
    solo::Moment moment() const override { return solo::moment_of<Game>(setup(), session_.state()); }
    solo::Result result_of(solo::Dice dice) const override { return preview(dice).position.result; }
    solo::Result result_of_changed(solo::Dice dice) const override {
        return preview(dice, true).position.result;
    }
    std::optional<int> par() const override {
        if (!par_) {
            par_.emplace(solo::par_of<Game>(setup()));
        }
        return *par_;
    }
    bool can_be_won_within(int turns) const override { return solo::can_win_within<Game>(setup(), turns); }
    bool is_fair_deal(Seed seed) const override { return solo::is_fair_deal<Game>(setup(), seed); }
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
            session_.retell([&](const solo::Action&, const Events&, const auto& state) {
                scores.resize(static_cast<std::size_t>(state.position.turns));
                if (!scores.empty()) {
                    scores.back() = state.position.score();
                }
            });
        }
        return scores;
    }
    Solver solver() const override {
        return [setup = setup()](const solo::Budget& budget) {
            return solo::solve_from<Game>(setup, Game::starts(setup), budget.quick());
        };
    }
    const std::vector<solo::Action>& actions() const override { return session_.actions(); }
    Json summary() const override { return session_.summary(); }
    solo::Action read_action(const Field& field) const override { return Rules::read_action(setup(), field); }
    Json write_action(const solo::Action& action) const override {
        return Rules::write_action(setup(), action);
    }

    Refusal refusal(const solo::Action& action) const override { return session_.refusal(action); }
    void act(const solo::Action& action) override {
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
            [this](const solo::Action&, const Events& events, const auto&) { last_events_ = events; });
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
solo::PresetRound fair_round(const SoloRound& kind, int preset, Seed seed);

} // namespace parlour::party
