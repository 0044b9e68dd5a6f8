#include "dice/table/round.hpp"

namespace parlour::dice {

void Round::apply(const Action& action) {
    if (actions_.use_count() > 1) {
        actions_ = std::make_shared<std::vector<Action>>(*actions_);
    }
    actions_->push_back(action);
    board_->apply(state_, action);
}

Refusal Round::refusal(const Action& action) const {
    const Refusal ended = refusal_to_go_on(moment().result != Result::playing, actions().size());
    return ended ? ended : dice::refusal(moment().tray, board_->sides, action);
}

Round Round::without_past() const {
    Round here = *this;
    here.actions_ = std::make_shared<std::vector<Action>>();
    return here;
}

Round Round::rewound(std::size_t count) const {
    Round earlier(board_);
    for (const Action& action : std::span(actions()).first(count)) {
        earlier.apply(action);
    }
    return earlier;
}

void Round::retell(const std::function<void(const Round&)>& visit) const {
    Round earlier(board_);
    for (const Action& action : actions()) {
        earlier.apply(action);
        visit(earlier);
    }
}

History Round::history() const {
    History history{{board_->start().moment}, actions()};
    retell([&](const Round& then) { history.moments.push_back(then.moment()); });
    return history;
}

std::vector<int> Round::trail() const {
    std::vector<int> scores;
    retell([&](const Round& then) {
        if (then.score() && then.moment().turns > 0) {
            scores.resize(static_cast<std::size_t>(then.moment().turns));
            scores.back() = *then.score();
        }
    });
    return scores;
}

SeededRound::SeededRound(Board::Reader read, const Record& record)
    : round_(read(record)), chance_(record.seed) {
    if (const Json game = record.game; record.game != round_.board().record.game) {
        Field(game, "game").expected(Cause::verbatim(round_.board().record.game));
    }
    text_.set_start(start());
    for (const Field& field : Field(record.actions, "actions").items()) {
        if (const Action action = read_action(field); !act(action)) {
            field.refuse(round_.refusal(action).value());
        }
    }
}

Record SeededRound::start() const {
    Record record = round_.board().record;
    record.seed = seed();
    return record;
}

bool SeededRound::act(Action action) {
    const bool offered = round_.offers(action);
    if (offered) {
        settle(action, round_.board().sides, chance_);
        round_.apply(action);
        text_.add_action(write_action(action, round_.board().die_names));
    }
    return offered;
}

void SeededRound::rewind(std::size_t count) {
    const Round played = std::exchange(round_, round_.rewound(0));
    chance_ = Chance(seed());
    text_.clear_actions();
    for (const Action& action : std::span(played.actions()).first(count)) {
        act(action);
    }
}

} // namespace parlour::dice
