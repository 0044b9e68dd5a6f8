#pragma once

#include "ui/sound/tunes.hpp"

#include <map>
#include <span>
#include <utility>
#include <vector>

namespace parlour::ui::sound {

/// Keeps the takes that have been synthesised, and knows whose turn it is.
class TakeCache {
public:
    /// Whether next_take() has nothing to synthesise.
    bool is_ready(Sound sound) { return !due(sound).empty(); }
    void prepare(Sound sound);
    /// The samples last until forget().
    std::span<const float> next_take(Sound sound);
    void forget() { takes_.clear(); }

private:
    /// Empty until it is prepared.
    std::vector<float>& due(Sound sound);

    /// For each tune, by step and take.
    std::map<Tune::Performance, std::map<std::pair<int, int>, std::vector<float>>> takes_;
    std::map<Tune::Performance, int> turns_;
};

} // namespace parlour::ui::sound
