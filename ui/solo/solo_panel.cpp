#include "ui/solo/solo_panel.hpp"

namespace parlour::ui {

SoloPanel::SoloPanel(const SoloControls::Actions& actions, Callback pick_player)
    : player(new GuestChip(GuestChip::on_felt, QObject::tr("Who is playing?"), Qt::Key_N,
                           std::move(pick_player))),
      controls(new SoloControls(actions)) {
    player->setObjectName("player");
}

Box SoloPanel::around(SoloBoard* board) const {
    const Box middle = stack({board, Box(meter).aligned(Qt::AlignTop | Qt::AlignRight), ending->overlay()});
    const Box who = flow({Box(player).grow(), heading}).spaced(8);
    const Box dice = stack({tray, pad}).fill().at_least(0, 128).at_most(Box::endless, 300);
    const Box told = Box(story).grow().at_most(Box::endless, 380);
    const qreal side = 400 * text_scale();
    const Box state = column({who, dice, score}).spaced(10).fill().at_least(side * 0.8);
    const Box moves = column({told, controls}).spaced(10).fill().at_least(side * 0.9);
    const Box beside = row({middle.fill(2.3), column({who, dice, score, told, controls})
                                                  .spaced(9)
                                                  .fill()
                                                  .at_least(side * text_scale() * 0.98)})
                           .spaced(20);
    const Box on_both_sides = row({state, middle.fill(2.1), moves}).spaced(24);
    const Box below =
        column({middle.fill(1.7), row({state, moves}).spaced(16).fill().at_least(0, 440 * text_scale())})
            .spaced(18);
    return by_width(on_both_sides, by_width(beside, below), 1560 * text_scale());
}

} // namespace parlour::ui
