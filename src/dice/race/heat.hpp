#pragma once

#include "dice/table/round.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace parlour::party {

/// A record with `racers`: each plays a round from the same set-up, and everybody's nth throw is the same.
class Heat {
public:
    static constexpr std::size_t fewest_racers = 2;
    static constexpr std::size_t most_racers = 24;

    /// `kind` is any round of the record's game. Throws a Fault that names the place.
    Heat(const SoloRound& kind, const Record& record);

    std::size_t size() const { return racers_.size(); }
    const std::string& name(std::size_t racer) const { return racers_.at(racer).name; }
    const SoloRound& round(std::size_t racer) const { return *racers_.at(racer).round; }
    /// Of the racer who has thrown most, and of one racer.
    const std::vector<dice::Dice>& throws() const { return throws_; }
    std::size_t throws_of(std::size_t racer) const { return racers_.at(racer).throws; }

    /// Says whether the rules offered it.
    bool act(std::size_t racer, dice::Action action);

    /// From 1, in the racers' order, once every round is over.
    std::optional<std::vector<int>> places() const;
    Json summary() const;
    Record record() const;

private:
    struct Racer {
        std::string name;
        std::unique_ptr<SoloRound> round;
        /// As the record spells them.
        Json actions = Json::array();
        std::size_t throws = 0;
        std::uint64_t rerolls = 0;
    };

    void play(std::size_t racer, dice::Action action);
    void replay(std::size_t racer, const Field& action);

    Record start_;
    std::vector<Racer> racers_;
    std::vector<dice::Dice> throws_;
};

/// Each merit's place among them, where higher is better and equals share one: 1, 1, 3.
template <class Merit>
std::vector<int> places_by(const std::vector<Merit>& merits) {
    std::vector<int> places;
    places.reserve(merits.size());
    for (const Merit& own : merits) {
        places.push_back(1 + static_cast<int>(std::ranges::count_if(
                                 merits, [&](const Merit& other) { return other > own; })));
    }
    return places;
}

/// What `parlour-cli replay` prints for a round or a race.
template <class Game>
Json replay_solo(const Record& record) {
    if (record.racers.is_null()) {
        return Session<dice::Rules<Game>>::open(record).summary();
    }
    return Heat(RoundOf<Game>({.game = std::string(Game::name)}), record).summary();
}

} // namespace parlour::party
