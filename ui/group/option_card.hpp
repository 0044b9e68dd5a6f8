#pragma once

#include "ui/group/group_game.hpp"
#include "ui/input/offer.hpp"

namespace parlour::ui::group {

/// A large picture of one of the things to choose between. It never shows that it was picked.
class OptionCard : public Control {
public:
    using Control::Control;

    /// `how` is the picture of so many fingers, if anybody chooses that way. With no offer, it is only looked
    /// at.
    void present(const OptionLook& look, const Offer* offer, const QString& how);
    QString caption() const override { return words_; }

protected:
    void draw(QPainter& painter) const override;

private:
    QString words_;
    QStringList pictures_;
    QString how_;
};

} // namespace parlour::ui::group
