#include "ui/games/soqquadro/scene.hpp"

namespace parlour::ui::soqquadro {

void Scene::offer_oops(QGraphicsItem* parent, const QRectF& place, Button::Look look) const {
    const SeatPress oops{state().caller, Command::oops};
    if (stage_.game.offers(rules::TakeBack{oops.seat})) {
        auto* button = new Button(parent, place, look, QObject::tr("Oops, wrong key"), 0,
                                  [this, oops] { take_oops(oops); });
        button->set_key_legend(stage_.keys.legend(oops));
    }
}

bool Scene::take_oops(SeatPress press) const {
    const rules::TakeBack undo{press.seat};
    const bool taken =
        press.command == Command::oops && state().phase != rules::Phase::search && stage_.game.offers(undo);
    if (taken) {
        stage_.host.speaker().hush();
        stage_.commit(undo);
    }
    return taken;
}

} // namespace parlour::ui::soqquadro
