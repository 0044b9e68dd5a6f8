#pragma once

#include "ui/dice/race/race_words.hpp"
#include "ui/kit/effects.hpp"

namespace parlour::ui {

class RacerCard;

/// Every racer's card, as large as they all fit.
class RacerWall : public Item {
public:
    explicit RacerWall(const SoloGame& game);

    void present(const dice::RaceView& view);
    /// Queues the cheer after a reveal that has just been presented: those who spent a token jump, and
    /// winners sparkle.
    void cheer(const dice::RaceView& view, Motion& motion, Effects& effects) const;
    void arrange() override;

private:
    const SoloGame& game_;
    /// In the order of the seats, and as they are shown.
    QList<RacerCard*> cards_;
    QList<RacerCard*> order_;
};

} // namespace parlour::ui
