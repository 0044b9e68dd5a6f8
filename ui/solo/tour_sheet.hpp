#pragma once

#include "ui/solo/solo_game.hpp"

namespace parlour::ui {

/// Three stars in a row, some of them lit.
class Stars : public Item {
    Q_OBJECT

public:
    explicit Stars(int earned) : earned_(earned) {}

    QString caption() const override { return tr("%1 of 3 stars").arg(earned_); }
    void set_earned(int earned);

protected:
    void draw(QPainter& painter) const override;

private:
    int earned_;
};

/// The twelve stages, and the guest's stars.
class TourSheet : public PartySheet {
    Q_OBJECT

public:
    TourSheet(PartyScreen& screen, const SoloGame& game);
};

} // namespace parlour::ui
