#pragma once

#include "ui/sound/tunes.hpp"

#include <map>
#include <span>
#include <tuple>
#include <vector>

namespace parlour::ui::sound {

/// Keeps the takes that have been synthesised, and knows whose turn it is.
class Repertoire {
public:
    /// Whether next_take() has nothing to synthesise.
    bool is_ready(Sound sound) const { return takes_.contains(due(sound)); }
    void prepare(Sound sound);
    /// The samples last until forget().
    std::span<const float> next_take(Sound sound);
    void forget() { takes_.clear(); }

private:
    /// A tune, a step and a take.
    using Key = std::tuple<Tune, int, int>;

    Key due(Sound sound) const;

    std::map<Key, std::vector<float>> takes_;
    std::map<Tune, int> turns_;
};

} // namespace parlour::ui::sound
