#pragma once

#include "dice/table/round.hpp"
#include "ui/input/offer.hpp"

namespace parlour::ui {

struct SoloGame;

/// One of the choices for a waiting throw. Buttons, the dice, the story and phones all show these.
struct Decision {
    dice::Action action;
    QString id;
    int key = 0;
    QString name;
    bool allowed = false;
    /// What it would do or, for a reroll, its chances of winning at once.
    QString outcome = {};
    /// But for a reroll: the dice that it leaves, and whether it would be what decides the round.
    dice::Dice dice{};
    dice::Result result = dice::Result::playing;

    Offer offer(const std::function<void(const dice::Action&)>& choose) const {
        return {.id = id,
                .label = name,
                .take = allowed ? Callback([choose, own = action] { choose(own); }) : Callback(),
                .key = key};
    }
};

/// Keep, the two rerolls, swap, and then the round's tricks, whether or not they are allowed now.
std::vector<Decision> decisions_for(const SoloGame& game, const dice::Round& round);

} // namespace parlour::ui
