#include "ui/sound/repertoire.hpp"

#include <algorithm>

namespace parlour::ui::sound {

Repertoire::Key Repertoire::due(Sound sound) const {
    const auto turn = turns_.find(sound.tune);
    return {sound.tune, std::clamp(sound.step, 0, step_count(sound.tune) - 1),
            turn == turns_.end() ? 0 : turn->second};
}

void Repertoire::prepare(Sound sound) {
    if (!is_ready(sound)) {
        takes_.emplace(due(sound), std::apply(synthesise, due(sound)));
    }
}

std::span<const float> Repertoire::next_take(Sound sound) {
    prepare(sound);
    const std::vector<float>& samples = takes_.at(due(sound));
    int& turn = turns_[sound.tune];
    turn = (turn + 1) % take_count(sound.tune);
    return samples;
}

} // namespace parlour::ui::sound
