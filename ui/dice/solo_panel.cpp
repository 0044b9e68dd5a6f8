#include "ui/dice/solo_panel.hpp"

namespace parlour::ui {

namespace {

/// Looking at it shows on the board what it would do.
class PlanButton : public OfferButton {
public:
    PlanButton(PartyScreen& screen, const QString& id, std::function<void(bool)> pointed)
        : OfferButton(wood, id, [&screen, id] { screen.take_offer(id); }), pointed_(std::move(pointed)) {}

    void set_focused(bool focused) override {
        OfferButton::set_focused(focused);
        pointed_(focused);
    }

protected:
    void hoverMoveEvent(QGraphicsSceneHoverEvent* /*event*/) override { pointed_(true); }
    void hoverLeaveEvent(QGraphicsSceneHoverEvent* event) override {
        OfferButton::hoverLeaveEvent(event);
        pointed_(false);
    }

private:
    std::function<void(bool)> pointed_;
};

} // namespace

SoloPanel::SoloPanel(PartyScreen& screen, const SoloGame& game,
                     const std::function<void(const std::optional<dice::Plan>&)>& point)
    : game(game), board(game.board(screen.app())), score(new ScorePanel(board->gains())),
      story(new StoryCard), next(screen.offer_button(Button::brass, "next")),
      tokens(new TokenSwitch(game, [&screen] { screen.take_offer("tokens"); })) {
    std::vector<Box> others;
    for (const auto& [id, plan] :
         {std::pair{"reroll 1", dice::Plan{.reroll = 0}}, {"reroll 2", {.reroll = 1}}, {"keep", {}}}) {
        pointable.push_back(new PlanButton(screen, id, [point, own = plan](bool at_it) {
            point(at_it ? std::optional(own) : std::nullopt);
        }));
        others.push_back(Box(pointable.back()).grow());
    }
    QObject::connect(board->foresight(), &Foresight::pointed, &screen, point);
    QObject::connect(board->dice(), &DiceFelt::pointed, &screen, [point](std::optional<std::size_t> die) {
        point(die ? std::optional(dice::Plan{.reroll = die}) : std::nullopt);
    });
    for (const QString id : {"hint", "take back", "no reroll", "review", "own dice", "pass", "concede"}) {
        others.push_back(
            Box(screen.offer_button(id == "concede" ? Button::wood : Button::on_felt, id)).grow());
    }
    // First for Tab, and last on the screen, where it stays put whatever the others do.
    controls->lay(next);
    controls->lay(column({tokens, flow(others).spaced(7), Box(next).at_least(0, 74)}).spaced(10));
    pad->hide();
    meter->hide();
}

Box SoloPanel::layout(const Box& who, Item* stage) const {
    const Box middle =
        stack({stage, Box(meter).aligned(Qt::AlignTop | Qt::AlignRight), ending->overlay(), effects});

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

void SoloPanel::present(const dice::Round& round, DiceFelt::Use use, bool can_place,
                        const ScorePanel::Rivals& rivals) const {
    board->present(round, can_place);
    board->foresight()->present(round);
    board->dice()->set_names(game.words.die_names(round).on_felt());
    board->dice()->present(round.moment().tray, use);
    score->present(game.words.scoreline(round), round.standing(), rivals);
}

void SoloPanel::present(const Offers& offers) const {
    for (OfferButton* button : pointable) {
        button->present(offers);
    }
    next->set_look(offers.find("next")->colour == theme::red ? Button::alarm : Button::brass);
}

} // namespace parlour::ui
