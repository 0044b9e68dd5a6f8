#include "ui/sound/take_cache.hpp"

#include <algorithm>

namespace parlour::ui::sound {
namespace {

int nearest_step(Sound sound) {
    return std::clamp(sound.step, 0, sound.tune.recipe.steps - 1);
}

} // namespace

std::vector<float>& TakeCache::due(Sound sound) {
    return takes_[sound.tune.perform][{nearest_step(sound), turns_[sound.tune.perform]}];
}

void TakeCache::prepare(Sound sound) {
    if (!is_ready(sound)) {
        due(sound) = sound.tune.synthesise(nearest_step(sound), turns_[sound.tune.perform]);
    }
}

std::span<const float> TakeCache::next_take(Sound sound) {
    prepare(sound);
    const std::vector<float>& samples = due(sound);
    int& turn = turns_[sound.tune.perform];
    turn = (turn + 1) % sound.tune.recipe.variety.takes;
    return samples;
}

} // namespace parlour::ui::sound
