#include "ui/dice/solo_panel.hpp"

namespace parlour::ui {

SoloPanel::SoloPanel(PartyScreen& screen, const SoloGame& game)
    : game(game), board(game.board(screen.app())), score(new ScorePanel(board->gains())),
      story(new StoryCard([board = board](const dice::Action& decision) { Q_EMIT board->chosen(decision); })),
      next(screen.offer_button(Button::brass, "next")) {
    std::vector<Box> others;
    for (const QString id : {"reroll 1", "reroll 2", "swap", "hint", "take back", "no reroll", "review",
                             "own dice", "pass", "concede", "skip"}) {
        const bool is_move = id.startsWith("reroll") || id == "swap" || id == "concede";
        others.push_back(Box(screen.offer_button(is_move ? Button::wood : Button::on_felt, id)).grow());
    }
    // First for Tab, and last on the screen, where it stays put whatever the others do.
    controls->lay(next);
    controls->lay(column({flow(others).spaced(7), Box(next).at_least(0, 74)}).spaced(10));
    pad->hide();
    meter->hide();
}

Box SoloPanel::layout(const Box& who) const {
    const Box middle =
        stack({board, Box(meter).aligned(Qt::AlignTop | Qt::AlignRight), ending->overlay(), effects});

    const Box standing = Box(score).grow().at_most(Box::endless, 330);
    const Box told = Box(story).grow().at_most(Box::endless, 380);
    const qreal side = 400 * text_scale();
    const Box state = column({who, standing, pad}).spaced(10).fill().at_least(side * 0.8);
    const Box moves = column({told, controls}).spaced(10).fill().at_least(side * 0.9);
    const Box beside = row({middle.fill(2.3), column({who, standing, pad, told, controls})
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

void SoloPanel::present(const dice::Round& round, const std::vector<Decision>& decisions, DiceFelt::Use use,
                        bool can_place, const ScorePanel::Rivals& rivals, const QString& tip) const {
    const dice::Standing standing = round.standing();
    board->present(round, can_place);
    board->dice()->present(standing.tray, use,
                           use == DiceFelt::Use::decide ? decisions : std::vector<Decision>());
    score->present(game.words.scoreline(round), standing, rivals);
    next->set_look(use == DiceFelt::Use::decide && dice::is_keeping_fatal(round) ? Button::alarm
                                                                                 : Button::brass);
    if (standing.tray.waiting) {
        story->weigh(decisions, standing.tray.dice, tip);
    }
}

} // namespace parlour::ui
