#pragma once

#include "ui/dice/solo_game.hpp"

namespace parlour::ui {

/// Between rounds: whether the next has tokens, and what else that changes.
class TokenSwitch : public Arranging<Control> {
    Q_OBJECT

public:
    TokenSwitch(const SoloGame& game, Callback flip);

    /// It is hidden unless the offers have "tokens".
    void present(const dice::SoloView& view, const Offers& offers);

    QString caption() const override { return tr("Tokens") + ": " + terms_->caption(); }
    QAccessible::Role role() const override { return QAccessible::CheckBox; }
    bool checked() const override { return on_; }

protected:
    void draw(QPainter& painter) const override;

private:
    void draw_lever(QPainter& painter, const QRectF& box) const;

    QString usual_terms_;
    bool on_ = false;
    bool lit_ = false;
    Drawing* lever_;
    Label* state_ = one_line({}, {21, theme::chalk, true, left});
    Label* terms_ = new Label({}, {18, theme::chalk, false, left});
};

} // namespace parlour::ui
