#pragma once

#include "engine/session.hpp"
#include "ui/table/solo/solo_game.hpp"

namespace parlour::ui {

/// The half of SoloGame that is the same for every game: it holds the Session.
template <class Game>
class SoloGameOf : public SoloGame {
public:
    using Round = Session<solo::Rules<Game>>;
    using Setup = typename Game::Setup;
    using Position = typename Game::Position;
    using Events = typename Game::Events;

    /// A decision on the waiting throw, played out.
    struct Preview {
        bool swapped = false;
        solo::Dice dice{};
        Position position;
        Events events;
    };

    Record normalised(const Record& record) const final { return Round::open(record).record(); }

    void open(const Record& record) final {
        round_ = Round::open(record);
        round_.retell(
            [this](const solo::Action&, const Events& events, const auto&) { last_events_ = events; });
    }

    Record record() const final { return round_.record(); }

    Standing standing() const final {
        return {position().result, round_.state().tray, position().turns, round_.actions().size(),
                round_.seed()};
    }

    bool offers(const solo::Action& action) const final { return round_.offers(action); }
    void act(const solo::Action& action) final { last_events_ = round_.act(action); }

    void undo() final { open(round_.rewound(round_.actions().size() - 1).record()); }
    solo::History history() const final { return solo::history_of<Game>(round_); }
    solo::Moment moment() const final { return solo::moment_of<Game>(setup(), round_.state()); }

    Solver solver() const final {
        return [setup = setup()](const solo::Budget& budget) {
            return solo::solve_from<Game>(setup, Game::starts(setup), budget);
        };
    }

    std::vector<Prospect> prospects() const final {
        std::vector<Prospect> worded;
        for (const Preview& preview : previews()) {
            worded.push_back({preview.swapped, foretell(preview)});
        }
        return worded;
    }

    std::vector<LogLine> log() const final {
        std::vector<LogLine> lines;
        round_.retell([&](const solo::Action&, const Events& events, const auto& state) {
            if (!state.tray.waiting) {
                lines.push_back({state.position.turns, state.tray.dice, tell(events)});
            }
        });
        return lines;
    }

    QString story() const final {
        if (!round_.actions().empty()) {
            return tell(last_events_);
        }
        const int tokens = round_.state().tray.tokens;
        return tokens == 0 ? opening()
                           : QObject::tr("Tactics: keep each throw, or spend a token to reroll or swap the "
                                         "dice. You have %1.")
                                 .arg(tokens);
    }

protected:
    const Round& round() const { return round_; }
    const Setup& setup() const { return round_.setup(); }
    const Position& position() const { return round_.state().position; }
    const Events& last_events() const { return last_events_; }
    /// A throw that waits for a decision already belongs to the next turn.
    QString turn_words() const {
        const int turn = position().turns + (round_.state().tray.waiting ? 1 : 0);
        return round_.actions().empty() ? QObject::tr("Ready to start")
                                        : QObject::tr("Turn %1").arg(std::max(1, turn));
    }
    std::vector<Preview> previews() const {
        std::vector<Preview> found;
        for (const solo::Action& decision : {solo::Action(solo::Keep{}), solo::Action(solo::Swap{})}) {
            if (round_.offers(decision)) {
                solo::Tray tray = round_.state().tray;
                solo::apply(tray, decision);
                Preview preview{std::holds_alternative<solo::Swap>(decision), tray.dice, position(), {}};
                Game::resolve(setup(), preview.position, preview.dice, preview.events);
                found.push_back(std::move(preview));
            }
        }
        return found;
    }

    /// Starts the same round from another set-up.
    void rearrange(Setup setup) { round_ = Round(std::move(setup), round_.seed()); }

    virtual QString tell(const Events& events) const = 0;
    /// A few words, to follow "Keep:" or "Swap:".
    virtual QString foretell(const Preview& preview) const = 0;

private:
    Round round_{Setup{}, 0};
    Events last_events_;
};

} // namespace parlour::ui
