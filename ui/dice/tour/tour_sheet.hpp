#pragma once

#include "ui/dice/solo_game.hpp"
#include "ui/party/party_screen.hpp"

namespace parlour::ui {

/// A map of the twelve stages, with the guest's stars.
class TourSheet : public PartySheet {
    Q_OBJECT

public:
    TourSheet(PartyScreen& screen, const SoloGame& game);

private:
    void draw_map(QPainter& painter, const QRectF& box) const;

    /// In the order of the road.
    QList<Control*> stops_;
};

} // namespace parlour::ui
