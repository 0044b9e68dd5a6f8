#include "dice/race/heat.hpp"

#include <tuple>

namespace parlour::dice {

Heat::Heat(Board::Reader read, const Record& record)
    : start_(SeededRound(read, {record.game, record.seed, record.setup, record.rules}).start()) {
    if (!record.actions.empty()) {
        throw Fault("actions", Cause::of("a race has no actions of its own: they are its racers'"));
    }
    const Field list(record.racers, "racers");
    const std::vector<Field> racers = list.items();
    if (racers.size() < fewest_racers || racers.size() > most_racers) {
        list.refuse(Cause::of("a race has 2 to 24 racers, and this one has %1").with(racers.size()));
    }
    for (const Field& racer : racers) {
        racers_.push_back({racer["name"].text(limits::name_characters), {read, start_}});
        for (const Field& action : racer["actions"].items_if_any()) {
            replay(racers_.size() - 1, action);
        }
    }
}

void Heat::replay(std::size_t racer, const Field& action) {
    const Round& own = round(racer);
    const Action read = racers_[racer].played.read_action(action);
    if (const Refusal why = own.refusal(read)) {
        action.refuse(*why);
    }
    play(racer, read);
    if (const auto* roll = std::get_if<Roll>(&own.actions().back());
        roll != nullptr && roll->dice != throws_.at(throws_of(racer) - 1)) {
        action.refuse(Cause::of("throw %1 differs from an earlier racer's").with(throws_of(racer)));
    }
}

bool Heat::act(std::size_t racer, Action action) {
    // An earlier racer's throw may have been written in, and then it is not the seed's.
    if (auto* roll = std::get_if<Roll>(&action)) {
        roll->dice = throws_of(racer) < throws_.size() ? throws_[throws_of(racer)] : Dice();
    }
    const bool offered = round(racer).offers(action);
    if (offered) {
        play(racer, action);
    }
    return offered;
}

void Heat::play(std::size_t racer, Action action) {
    Racer& own = racers_.at(racer);
    if (auto* reroll = std::get_if<Reroll>(&action); reroll != nullptr) {
        Random random(start_.seed, Stream::rerolls, ((racer + 1) << 32U) + own.rerolls++);
        reroll->value =
            reroll->value != 0 ? reroll->value : random.die(round(racer).standing().sides.at(reroll->die));
    }
    own.played.act(action);
    const Action& settled = round(racer).actions().back();
    own.actions.push_back(write_action(settled, round(racer).board().die_names));
    if (const auto* roll = std::get_if<Roll>(&settled); roll != nullptr && ++own.throws > throws_.size()) {
        throws_.push_back(roll->dice);
    }
}

std::optional<std::vector<int>> Heat::places() const {
    std::vector<std::tuple<bool, int, int>> merits;
    for (const Racer& racer : racers_) {
        const Standing standing = racer.played.round().standing();
        const auto throws = static_cast<int>(racer.throws);
        if (!standing.over()) {
            return std::nullopt;
        }
        merits.push_back(standing.result == Result::won
                             ? std::tuple(true, -throws, standing.tray.tokens)
                             : std::tuple(false, racer.played.round().score().value_or(throws), 0));
    }
    return party::places_by(merits);
}

Json Heat::summary() const {
    const std::optional<std::vector<int>> placed = places();
    Json summary = {{"racers", Json::array()}, {"places", placed ? Json(*placed) : Json()}};
    for (const Racer& racer : racers_) {
        summary["racers"].emplace_back(racer.played.round().summary())["name"] = racer.name;
    }
    return summary;
}

Record Heat::record() const {
    Record record = start_;
    for (const Racer& racer : racers_) {
        record.racers.push_back({{"name", racer.name}, {"actions", racer.actions}});
    }
    return record;
}

} // namespace parlour::dice
