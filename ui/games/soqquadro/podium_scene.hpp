#pragma once

#include "ui/games/soqquadro/scene.hpp"
#include "ui/table/confetti.hpp"
#include "ui/table/flurry_guard.hpp"

namespace parlour::ui::soqquadro {

/// The result, and the way to another game.
class PodiumScene : public Scene {
    Q_OBJECT

public:
    PodiumScene(QGraphicsItem* parent, const Stage& stage);

    void present() override;
    PhoneView phone_view(rules::SeatId seat) override;
    bool take(SeatPress) override { return false; }

private:
    void add_steps();
    void rematch();

    Confetti* confetti_;
    Button* rematch_ = nullptr;
    FlurryGuard guard_;
};

} // namespace parlour::ui::soqquadro
