#include "migrations/race_heat.hpp"

#include "party/result.hpp"

namespace parlour::migrations {

Heat::Heat(dice::Board::Reader read, const Record& record) {
    const dice::SeededRound start(read, {record.game, record.seed, record.setup, record.rules});
    if (!record.actions.empty()) {
        throw Fault("actions", Cause::of("a race has no actions of its own: they are its racers'"));
    }
    const Field list(record.racers, "racers");
    const std::vector<Field> racers = list.items();
    if (racers.size() < 2 || racers.size() > 24) {
        list.refuse(Cause::of("a race has 2 to 24 racers, and this one has %1").with(racers.size()));
    }
    for (const Field& racer : racers) {
        racers_.push_back({racer["name"].text(limits::name_characters), start});
        for (const Field& action : racer["actions"].items_if_any()) {
            replay(action);
        }
    }
}

void Heat::replay(const Field& field) {
    Racer& own = racers_.back();
    const dice::Round& round = own.played.round();
    dice::Action action = own.played.read_action(field);
    if (const Refusal why = round.refusal(action)) {
        field.refuse(*why);
    }
    if (auto* reroll = std::get_if<dice::Reroll>(&action)) {
        Random random(own.played.seed(), Stream::rerolls,
                      (std::uint64_t{racers_.size()} << 32U) + own.rerolls++);
        reroll->value =
            reroll->value != 0 ? reroll->value : random.die(round.standing().sides.at(reroll->die));
    }
    own.played.act(action);
    if (const auto* roll = std::get_if<dice::Roll>(&round.actions().back())) {
        if (++own.throws > throws_.size()) {
            throws_.push_back(roll->dice);
        }
        if (roll->dice != throws_[own.throws - 1]) {
            field.refuse(Cause::of("throw %1 differs from an earlier racer's").with(own.throws));
        }
    }
}

std::optional<std::vector<int>> Heat::places() const {
    std::vector<std::tuple<bool, int, int>> merits;
    for (const Racer& racer : racers_) {
        const dice::Standing standing = racer.played.round().standing();
        const auto throws = static_cast<int>(racer.throws);
        if (!standing.over()) {
            return std::nullopt;
        }
        merits.push_back(standing.won()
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

} // namespace parlour::migrations
