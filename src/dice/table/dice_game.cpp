#include "dice/table/dice_game.hpp"

namespace parlour::dice {

Record fresh_round(const DiceGame& game, Seed seed, const Record* last) {
    Record record{.game = std::string(game.name), .seed = seed};
    if (last != nullptr) {
        record.rules = last->rules;
        if (last->setup.contains("board")) {
            record.setup = game.setup_on(last->setup["board"]);
        }
    }
    return record;
}

party::Job solving(const Round& round) {
    const Record& record = round.board().record;
    return {record.rules.dump() + record.setup.at("board").dump(),
            [start = round.rewound(0)](const std::atomic_bool& cancelled) {
                return std::any(
                    std::make_shared<const Solution>(start.board().solve({.cancel = &cancelled})));
            }};
}

std::shared_ptr<const Solution> solution_in(const party::Answer& answer) {
    return answer.value.has_value() ? std::any_cast<std::shared_ptr<const Solution>>(answer.value) : nullptr;
}

} // namespace parlour::dice
