#pragma once

#include "ui/evening/honours.hpp"
#include "ui/kit/effects.hpp"
#include "ui/kit/panel.hpp"

namespace parlour::ui {

/// One award, large: first what it is for, and after a drum roll whose it is.
class AwardStage : public Panel {
public:
    AwardStage();

    /// With nobody in the light yet.
    void announce(const AwardWords& words, const std::vector<Honour>& everybody);
    /// Queues the animals that go by, slower and slower.
    void roll_drums(Motion& motion, const std::vector<Honour>& everybody, int beats);
    /// `own_words` are the award's in the winner's language, if that is another.
    void reveal(const std::vector<Honour>& winners, const QString& own_words);
    /// Queues a hop and a burst of stars.
    void cheer(Motion& motion);

private:
    Drawing* faces_ = new Drawing;
    Drawing* medal_ = new Drawing;
    Label* title_;
    Label* deed_;
    Label* name_;
    Label* own_words_;
    Effects* effects_ = new Effects;
};

/// "Ada & Bo", or how many they are.
QString winners_names(const std::vector<Honour>& winners);

} // namespace parlour::ui
