#pragma once

#include "dice/table/round.hpp"
#include "party/result.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace parlour::dice {

/// A record with `racers`: each plays a round from the same set-up, and everybody's nth throw is the same.
class Heat {
public:
    static constexpr std::size_t fewest_racers = 2;
    static constexpr std::size_t most_racers = 24;

    /// Throws a Fault that names the place.
    Heat(Board::Reader read, const Record& record);

    std::size_t size() const { return racers_.size(); }
    const std::string& name(std::size_t racer) const { return racers_.at(racer).name; }
    const Round& round(std::size_t racer) const { return racers_.at(racer).played.round(); }
    /// Of the racer who has thrown most, and of one racer.
    const std::vector<Dice>& throws() const { return throws_; }
    std::size_t throws_of(std::size_t racer) const { return racers_.at(racer).throws; }

    /// Says whether the rules offered it.
    bool act(std::size_t racer, Action action);

    /// From 1, in the racers' order, once every round is over.
    std::optional<std::vector<int>> places() const;
    Seed seed() const { return start_.seed; }
    Json summary() const;
    Record record() const;

private:
    struct Racer {
        std::string name;
        SeededRound played;
        /// As the record spells them.
        Json actions = Json::array();
        std::size_t throws = 0;
        std::uint64_t rerolls = 0;
    };

    void play(std::size_t racer, Action action);
    void replay(std::size_t racer, const Field& action);

    Record start_;
    std::vector<Racer> racers_;
    std::vector<Dice> throws_;
};

} // namespace parlour::dice
