#pragma once

#include "dice/table/round.hpp"

namespace parlour::migrations {

/// A record with `racers`: each played a round from the same set-up, and everybody's nth throw was the same.
class Heat {
public:
    struct Racer {
        std::string name;
        dice::SeededRound played;
        std::size_t throws = 0;
        std::uint64_t rerolls = 0;
    };

    /// Throws a Fault that names the place.
    Heat(dice::Board::Reader read, const Record& record);

    const std::vector<Racer>& racers() const { return racers_; }
    /// From 1, in the racers' order, once every round is over.
    std::optional<std::vector<int>> places() const;
    Json summary() const;

private:
    void replay(const Field& field);

    std::vector<Racer> racers_;
    std::vector<dice::Dice> throws_;
};

} // namespace parlour::migrations
