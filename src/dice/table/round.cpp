#include "dice/table/round.hpp"

namespace parlour::party {

dice::PresetRound fair_round(const SoloRound& kind, int preset, Seed seed) {
    // Short enough for a code. About one deal in ten is fair, on the boards that are used.
    constexpr int seeds = 1'000'000'000;
    constexpr int most_tries = 10'000;
    dice::PresetRound round{kind.start().game, preset};
    const std::unique_ptr<SoloRound> board = kind.opened(dice::round_of(round));
    Random random(seed, Stream::lots, static_cast<std::uint64_t>(preset));
    for (int tries = 0; tries < most_tries; ++tries) {
        round.seed = static_cast<Seed>(random.below(seeds));
        if (board->is_fair_deal(round.seed)) {
            return round;
        }
    }
    throw Fault("setup", Cause::of("this board has no fair deal"));
}

} // namespace parlour::party
