#pragma once

#include "ui/games/soqquadro/scene.hpp"
#include "ui/games/soqquadro/seat_panel.hpp"

#include <QElapsedTimer>

namespace parlour::ui::soqquadro {

/// The search: a panel for each seat, and what its keys mean.
class SearchScene : public Scene {
    Q_OBJECT

public:
    /// Clicks go to `press`, so that they are treated like keys.
    SearchScene(QGraphicsItem* parent, const Stage& stage, const std::function<void(SeatPress)>& press);

    void present() override;
    PhoneView phone_view(rules::SeatId seat) override;
    bool take(SeatPress press) override;

private:
    struct Place {
        SeatPanel* panel = nullptr;
        /// How far an owed move will go, if the player has changed it.
        std::optional<int> move;
        QElapsedTimer since_draw;
        /// How many of the seat's presses have counted, from a key or a phone.
        int presses = 0;
    };

    int move_of(rules::SeatId seat) const;
    rules::Action action_for(SeatPress press) const;
    /// Why the press does nothing, or nothing if it works.
    QString objection(rules::SeatId seat, const rules::Action& action) const;

    std::vector<Place> places_;
};

} // namespace parlour::ui::soqquadro
