#include "ui/dice/solo_panel.hpp"

#include "dice/table/debrief.hpp"
#include "ui/dice/odds_words.hpp"
#include "ui/dice/solo_options.hpp"

namespace parlour::ui {

SoloPanel::SoloPanel(SoloBoard* board, const SoloControls::Actions& actions, Callback pick_player)
    : board(board), player(new GuestChip(GuestChip::on_felt, QObject::tr("Who is playing?"), Qt::Key_N,
                                         std::move(pick_player))),
      score(new ScorePanel(board->gains())),
      story(new StoryCard([board](const dice::Action& decision) { Q_EMIT board->chosen(decision); })),
      controls(new SoloControls(actions)) {
    player->setObjectName("player");
}

Box SoloPanel::layout() const {
    const Box middle =
        stack({board, Box(meter).aligned(Qt::AlignTop | Qt::AlignRight), ending->overlay(), effects});
    const Box who = flow({Box(player).grow(), heading}).spaced(8);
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

void SoloPanel::present(const SoloGame& game, const party::SoloTable& table, party::Party& party,
                        const SoloControls::Situation& situation) const {
    const party::SoloView view = table.view(party::GuestId::nobody, party.now());
    const party::SoloRound& round = *view.round;
    const bool over = view.standing.over();
    const bool waiting = view.standing.tray.waiting;
    const DiceLook dice = game.words.dice(round);

    player->show_guest(party.roster(), view.player);
    heading->set_text(heading_of(game, table));
    heading->setVisible(!heading->caption().isEmpty());
    pad->setVisible(situation.real_dice && (!waiting || situation.rerolling) && !over);
    controls->offer(view, dice, situation);
    controls->next().set_text(next_step_at(game, table, pad->isVisible()));

    board->present(view);
    const DiceFelt::Use use = waiting ? DiceFelt::Use::decide : DiceFelt::Use::roll;
    board->dice()->present(view.standing.tray, over || pad->isVisible() ? DiceFelt::Use::none : use,
                           situation.rerolling ? std::vector<TrickOffer>() : tricks_in(round, game.words));

    const Scoreline scoreline = game.words.scoreline(round);
    ScorePanel::Rivals rivals;
    if (scoreline.race && !view.mode.expedition) {
        rivals = {round.par(), party::ghost_for(party, table), {}};
        rivals.ghost_name = guest_name(party.roster(), rivals.ghost.value_or(party::Run()).guest,
                                       QObject::tr("Best tonight"));
    }
    score->present(scoreline, view.standing, rivals);

    const std::optional<TourStage> stage = stage_of(game, view.mode);
    waiting ? story->weigh(game.words.prospects(round), view.standing.tray.dice,
                           stage ? stage->idea : winning_rerolls(round, dice))
            : story->tell(story_of(game, table), over ? QString() : game.words.suspense(round));
    if (situation.hopeless) {
        story->advise(QObject::tr("No dice can win this round any more."), theme::red);
    }
}

} // namespace parlour::ui
