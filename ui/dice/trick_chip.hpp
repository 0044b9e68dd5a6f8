#pragma once

#include "ui/dice/decisions.hpp"
#include "ui/kit/die.hpp"

namespace parlour::ui {

/// A small die beside a large one. It shows the side to which its trick turns that die.
class TrickChip : public Control {
public:
    static constexpr QSizeF size{82, 66};

    /// `index` is the trick's place in dice::every_trick.
    TrickChip(std::size_t index, Callback action);

    QString caption() const override { return decision_.name + ": " + decision_.outcome; }
    void offer(const Decision& decision, const DieLook& look);
    /// As the best choice, until the next offer.
    void light();

protected:
    void draw(QPainter& painter) const override;

private:
    QString sign_;
    Decision decision_;
    DieLook look_;
    bool lit_ = false;
};

} // namespace parlour::ui
