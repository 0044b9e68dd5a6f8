#pragma once

#include "dice/rules/rules.hpp"
#include "ui/kit/control.hpp"
#include "ui/kit/die.hpp"

namespace parlour::ui {

/// A trick that the waiting throw allows, and where it leads.
struct TrickOffer {
    dice::Reroll trick;
    int value = 0;
    dice::Result result = dice::Result::playing;
    QString words;
};

/// A small die beside a large one. It shows the side to which its trick turns that die.
class TrickChip : public Control {
public:
    static constexpr QSizeF size{82, 66};

    /// `index` is the trick's place in dice::every_trick.
    TrickChip(std::size_t index, Callback action);

    QString caption() const override { return offer_.words; }
    void offer(const TrickOffer& offer, const DieLook& look);
    /// As the best choice, until the next offer.
    void light();

protected:
    void draw(QPainter& painter) const override;

private:
    QString sign_;
    TrickOffer offer_;
    DieLook look_;
    bool lit_ = false;
};

} // namespace parlour::ui
