#include "ui/dice/race/keyboard_turn.hpp"

#include "ui/dice/odds_words.hpp"
#include "ui/dice/solo_options.hpp"
#include "ui/kit/button.hpp"
#include "ui/party/guest_chip.hpp"

namespace parlour::ui {

KeyboardTurn::KeyboardTurn(App& app, const SoloGame& game, const Chosen& chosen)
    : game_(game), board_(game.board(app)), score_(new ScorePanel(board_->gains())),
      story_(new StoryCard(chosen)),
      swap_(new Button(Button::wood, tr("Swap"), Qt::Key_3, [chosen] { chosen(dice::Swap{}); })),
      keep_(new Button(Button::brass, {}, shortcut::next, [chosen] { chosen(dice::Keep{}); })) {
    for (std::size_t die = 0; die < rerolls_.size(); ++die) {
        rerolls_.at(die) = new Button(Button::wood, {}, shortcut::first_choice + static_cast<int>(die),
                                      [chosen, die] { chosen(dice::Reroll{die}); });
    }
    clock_->keep_quiet();
    connect(board_, &SoloBoard::chosen, this, chosen);
    connect(board_->dice(), &DiceFelt::chosen, this, chosen);

    const Box who = row({Box(avatar_).wide(56).tall(56), Box(name_).fill(), clock_});
    const Box standing = Box(score_).grow().at_most(Box::endless, 300);
    const Box moves =
        column({Box(story_).grow(),
                flow({Box(rerolls_[0]).grow(), Box(rerolls_[1]).grow(), Box(swap_).grow()}).spaced(7),
                Box(keep_).at_least(0, 74)})
            .spaced(9);
    const qreal side = 400 * text_scale();
    lay(by_width(
        row({Box(board_).fill(2.3),
             column({who, standing, moves.grow(1.4)}).spaced(9).fill().at_least(side * text_scale() * 0.98)})
            .spaced(20),
        column({who, Box(board_).fill(1.7), row({standing.fill(), moves.fill()}).fill().at_least(0, side)})));
}

void KeyboardTurn::present(const party::RaceTable& table, const party::RaceView& view) {
    const std::size_t seat = view.at_keyboard.value_or(0);
    const party::SoloRound& round = *view.racers.at(seat).round;
    const party::SoloView own{.round = &round, .standing = round.standing(), .mode = {}, .seed = {}};
    const std::vector<party::GuestId> guests = table.seating.named(seat);
    const party::Guest* guest = guests.empty() ? nullptr : table.seating.roster().find(guests.front());
    avatar_->redraw([shown = guest != nullptr ? std::optional(*guest) : std::nullopt](QPainter& painter,
                                                                                      const QRectF& box) {
        draw_avatar(painter, box, shown ? &*shown : nullptr);
    });
    name_->set_text(racer_name(table, view, seat));

    const DiceLook dice = game_.words.dice(round);
    board_->present(own);
    board_->dice()->present(own.standing.tray, DiceFelt::Use::decide, tricks_in(round, game_.words));
    score_->present(game_.words.scoreline(round), own.standing, {});
    story_->weigh(game_.words.prospects(round), own.standing.tray.dice, winning_rerolls(round, dice));
    for (std::size_t die = 0; die < rerolls_.size(); ++die) {
        rerolls_.at(die)->set_text(name_of(dice::Reroll{die}, dice));
    }
    swap_->setEnabled(round.offers(dice::Swap{}));
    keep_->set_text(next_step_of(game_, own, false));
    keep_->set_look(party::is_keeping_fatal(round) ? Button::alarm : Button::brass);
}

} // namespace parlour::ui
