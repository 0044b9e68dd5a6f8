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

PresetRound fair_round(const DiceGame& game, int preset, Seed seed) {
    // Short enough for a code. About one deal in ten is fair, on the boards that are used.
    constexpr int seeds = 1'000'000'000;
    constexpr int most_tries = 10'000;
    PresetRound round{std::string(game.name), preset};
    const std::shared_ptr<const Board> board = game.board(round_of(round));
    Random random(seed, Stream::lots, static_cast<std::uint64_t>(preset));
    for (int tries = 0; tries < most_tries; ++tries) {
        round.seed = static_cast<Seed>(random.below(seeds));
        if (board->is_fair_deal(round.seed)) {
            return round;
        }
    }
    throw Fault("setup", Cause::of("this board has no fair deal"));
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
