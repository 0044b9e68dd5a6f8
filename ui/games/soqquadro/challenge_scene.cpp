#include "ui/games/soqquadro/challenge_scene.hpp"

#include "ui/games/soqquadro/card_face.hpp"
#include "ui/games/soqquadro/words.hpp"

namespace parlour::ui::soqquadro {
namespace {

Box main_button(const SceneContext& context) {
    return Box(context.button(Button::brass, "next")->sized(34)).at_least(440).aligned(Qt::AlignHCenter);
}

void draw_glass(QPainter& painter, const QRectF& box, const TableView& view) {
    const qreal figure = box.height() * 0.27;
    draw_hourglass(painter, box.adjusted(0, 0, 0, -figure),
                   static_cast<qreal>(view.sand.count()) / (1000.0 * view.seconds), view.sand_running);
    draw_line(painter, box.adjusted(0, box.height() - figure, 0, 0), QString::number(view.seconds_left),
              {static_cast<int>(figure * 0.95),
               view.seconds_left > heard_seconds ? theme::chalk : theme::warning, true});
}

} // namespace

void ChallengeScene::present(const TableView& view) {
    QString subject = QString("%1 %2").arg(static_cast<int>(view.scene)).arg(view.challenges);
    for (const rules::SeatId seat : view.claims) {
        subject += QString::number(seat);
    }
    for (const rules::SeatView& seat : view.seats) {
        subject += name_of(seat.player) + QString::number(seat.presses) + (seat.uses_keys ? "k" : "");
    }
    if (std::exchange(made_for_, subject) != subject) {
        replace(view.scene == TableView::Scene::call
                    ? call(view)
                    : (view.scene == TableView::Scene::race ? race(view) : outcome(view)));
    }
    if (glass_ && view.scene == TableView::Scene::race && view.seconds > 0) {
        glass_->redraw(drawn(draw_glass, view));
    }
}

void ChallengeScene::object(const QString& why) {
    if (remark_) {
        remark_->set_text(why);
    }
}

Box ChallengeScene::banner(const QColor& colour, Item* picture, const QString& headline,
                           const QString& detail, const Box& foot) {
    const Artist ground = [colour](QPainter& painter, const QRectF& box) {
        draw_card(painter, box, 26, colour);
        outline_rounded(painter, inset(box, 12), 18, QPen(theme::faded(Qt::white, 0.5), 3));
    };
    const Box drawing = Box(picture).fill().at_most(320, 320);
    const Box words =
        column({Box(one_line(headline, {140, Qt::white, true})).fill().at_most(Box::endless, 220),
                new Label(detail, {46, Qt::white})})
            .fill(2.4);
    remark_ = new Label({}, {22, theme::warning});
    return column({Box(new Panel(
                           ground,
                           by_width(row({drawing, words}), column({drawing, words.fill()})).padded(36, 26)))
                       .fill(),
                   remark_.data(), foot})
        .spaced(6);
}

Box ChallengeScene::call(const TableView& view) {
    return banner(
        theme::red, new Drawing(art("soqquadro/art/bell")), tr("Challenge!"),
        tr("Everyone back to the table!\nOne card for all, worth %1.")
            .arg(boxes(rules::value_of(view.challenge_deck))),
        context().screen.is_demonstration()
            ? Box(nullptr)
            : column({new Label(tr("When all are here, %1:").arg(name_of(view.seats[view.caller].player)),
                                {26, theme::chalk, true}),
                      flow({main_button(context()),
                            context().oops_button(view, Button::on_felt).aligned(Qt::AlignVCenter)})
                          .spaced(24)})
                  .spaced(6));
}

Box ChallengeScene::race(const TableView& view) {
    auto* translations =
        new Label(in_other_languages(*view.challenge, languages_of(view)), {44, theme::chalk, true});
    translations->setVisible(!translations->caption().isEmpty());
    const Box card =
        column({Box((new CardFace)->present(*view.challenge)).fill(), translations}).spaced(4).fill(3);
    Box side = nullptr;
    if (view.seconds > 0) {
        glass_ = new Drawing;
        side = Box(glass_.data()).fill();
    } else if (view.claims.empty()) {
        side = Box(context().button(Button::wood, "refuse")).aligned(Qt::AlignCenter);
    }
    return column({by_width(row({card, side}).spaced(20), column({card.fill(1.2), side}).spaced(20)).fill(),
                   view.claims.empty() ? runners(view) : verdict(view)});
}

Box ChallengeScene::runners(const TableView& view) {
    std::vector<Box> cards;
    for (rules::SeatId id = 0; id < view.seats.size(); ++id) {
        const rules::SeatView& seat = view.seats[id];
        if (seat.left) {
            continue;
        }
        const Box name = row({context().portrait(seat, 34),
                              seat.guests.size() > 2
                                  ? nullptr
                                  : Box(one_line(short_name(seat, 1), {26, theme::ink, true, left})).fill()})
                             .spaced(6);
        Button* claim = context().button(Button::brass, offer_id({id, Key::found}))->sized(21);
        cards.push_back(
            Box(new Panel(card_ground(14), column({name, claim}).spaced(4).padded(8, 6))).at_most(330));
    }
    remark_ = new Label(std::ranges::all_of(view.seats, &rules::SeatView::uses_keys)
                            ? tr("Run! First back with it, press your key.")
                            : QObject::tr("Run! First back with it wins."),
                        {36, theme::chalk, true});
    return column({remark_.data(), by_width(grid(cards, cards.size(), 8),
                                            grid(cards, std::min<std::size_t>(cards.size(), 3), 8))});
}

Box ChallengeScene::verdict(const TableView& view) const {
    QString question = claim_question(view.seats[view.claims.front()]);
    if (view.claims.size() > 1) {
        question += ' ' + about(view.seats[view.claims[1]], tr("(%1 is next.)"), tr("(%1 are next.)"));
    }
    Button* yes = context().button(Button::brass, "next");
    Button* no = context().button(Button::wood, "refuse");
    return column({new Label(question, {46, theme::chalk, true}),
                   row({context().portrait(view.seats[view.claims.front()], 76),
                        Box(yes->sized(34)).fill().at_most(420), Box(no->sized(34)).fill().at_most(420)})
                       .spaced(20)});
}

Box ChallengeScene::outcome(const TableView& view) {
    const Box next = main_button(context());
    if (!view.challenge_winner) {
        return banner(theme::blue, new Drawing(art("soqquadro/art/hourglass")), tr("Time’s up"),
                      tr("Nobody wins this one, and nobody pays."), next);
    }
    const rules::SeatView& seat = view.seats[*view.challenge_winner];
    const QString news = seat.guests.size() > 1 ? tr("win the challenge, and move %1.")
                                                : tr("wins the challenge, and moves %1.");
    return banner(theme::green, context().portrait(seat, 0), name_of(seat.player),
                  news.arg(boxes(view.challenge->value())), next);
}

} // namespace parlour::ui::soqquadro
