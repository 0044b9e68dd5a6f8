#pragma once

#include "ui/games/soqquadro/look.hpp"
#include "ui/kit/control.hpp"

namespace parlour::ui::soqquadro {

/// A find's card in the audit, stamped if the room has ruled on it.
class FindCard : public Control {
    Q_OBJECT

public:
    /// With no action it is only looked at.
    explicit FindCard(const rules::SeatView::FoundCard& find, int key = 0, const Callback& action = {});

    FindCard* print_key(bool printed);
    QString caption() const override;

protected:
    void draw(QPainter& painter) const override;

private:
    rules::SeatView::FoundCard find_;
    bool prints_key_ = false;
};

} // namespace parlour::ui::soqquadro
