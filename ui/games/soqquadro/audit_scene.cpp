#include "ui/games/soqquadro/audit_scene.hpp"

#include "ui/games/soqquadro/card_face.hpp"
#include "ui/games/soqquadro/card_sets.hpp"
#include "ui/games/soqquadro/words.hpp"

namespace parlour::ui::soqquadro {
namespace {

QString examples_of(const rules::Card& card) {
    // The host's own cards have the host's examples.
    return (card.language.empty() ? AuditScene::tr("These would do: %1")
                                  : AuditScene::tr("These would do (model-written): %1"))
        .arg(example_words(card));
}

Box pictured(const QString& picture, const Box& words) {
    const Box drawing = Box(new Drawing(art(picture))).fill().at_most(260, 260);
    return by_width(row({drawing, words.fill(3)}).spaced(30), column({drawing, words}).spaced(30), 900);
}

Box finding(const QString& picture, const QString& fact, const QString& consequence) {
    return pictured(picture, column({new Label(fact, {52, theme::ink, true, left}),
                                     new Label(consequence, {38, theme::soft_ink, false, left})}));
}

} // namespace

AuditScene::AuditScene(const SceneContext& context) : Scene(context, card_ground(22)) {
    const Box back = Box(context.button(Button::on_card, "back")).aligned(Qt::AlignLeft | Qt::AlignVCenter);
    const Box reject = context.button(Button::wood, "refuse")->sized(27);
    const Box next = Box(context.button(Button::brass, "next")).at_least(280);
    lay(column({Box(step_).fill(), either({row({back, space(), reject, next}),
                                           column({row({reject.grow(), next.grow()}), back})})})
            .padded(28, 18));
}

void AuditScene::present(const TableView& view) {
    using Kind = rules::AuditStep::Kind;
    const Kind kind = view.audit.kind;
    const rules::SeatView& seat = view.seats[view.audit.seat];

    if (kind == Kind::opening) {

        step_->replace(opening(view));
        return;
    }
    const Box body = kind == Kind::match ? match(view) : (kind == Kind::tally ? tally(seat) : discards(seat));
    step_->replace(column({seat_heading(view), body.fill()}));
}

Box AuditScene::opening(const TableView& view) const {
    QStringList news;
    if (!view.ended_early) {
        news << about(view.seats[view.caller], tr("%1 has reached the end."), tr("%1 have reached the end."));
    }
    if (view.audit_ends) {
        news << tr("There is nothing to judge.");
    } else {
        news << tr("Bring everything to the table: now each object is judged.")
             << about(view.seats[view.audit.seat], tr("By lot, %1 goes first."), tr("By lot, %1 go first."));
    }
    return pictured(
        "soqquadro/art/magnifier",
        column({one_line(tr("The search is over!"), {88, theme::red, true}), new Label(news.join(' '), {36}),
                context().oops_button(view, Button::on_card).aligned(Qt::AlignHCenter)}));
}

Box AuditScene::seat_heading(const TableView& view) {
    const rules::SeatView& seat = view.seats[view.audit.seat];
    auto* chips = new Drawing([found = seat.found, step = view.audit](QPainter& painter, const QRectF& box) {
        const qreal pitch =
            std::min(44.0, (box.width() - 36) / std::max(1.0, static_cast<qreal>(found.size()) - 1));
        for (std::size_t index = 0; index < found.size(); ++index) {
            const bool current = step.kind == rules::AuditStep::match && index == step.find;
            const QRectF chip(static_cast<qreal>(index) * pitch, current ? 2 : 14, 36, 48);
            draw_chip(painter, chip, found[index].card.deck, found[index].rejected);
            if (current) {
                outline_rounded(painter, inset(chip, -2), 9, QPen(theme::ink, 3.5));
            }
        }
    });
    return row({Box(new Drawing(drawn(draw_pawn, seat.player.colour))).wide(48),
                Box(one_line(name_of(seat.player), {48, theme::ink, true, left})).fill(3), Box(chips).fill(4),
                one_line(tr("Box %1").arg(seat.pawn), {48, theme::ink, true, right})});
}

Box AuditScene::tally(const rules::SeatView& seat) {
    return finding("soqquadro/art/magnifier",
                   tr("The pawn reached box %1.\nThe cards add up to %2.").arg(seat.walked).arg(seat.sum),
                   tr("The pawn ran ahead, so it goes back %1.").arg(boxes(seat.walked - seat.sum)));
}

Box AuditScene::discards(const rules::SeatView& seat) {
    return finding("soqquadro/art/bin", tr("%n discards.", nullptr, seat.discards),
                   tr("Each costs a box, so the pawn goes back %1.").arg(boxes(seat.discards)));
}

Box AuditScene::match(const TableView& view) {
    const auto& [card, rejected] = view.seats[view.audit.seat].found[view.audit.find];
    CardFace* face = (new CardFace)->present(as_spoken(card));
    face->setOpacity(rejected ? 0.45 : 1);
    auto* question = new Label(rejected ? tr("Rejected. The pawn goes back %1.").arg(boxes(card.value()))
                                        : tr("Show the object. Does it fit?"),
                               {42, rejected ? theme::red : theme::ink, true});
    auto* examples = new Label(examples_of(card), {28, theme::blue, true, left});
    examples->hide();
    auto* ask = new Button(Button::on_card, tr("What would do?"), key::examples,
                           [examples] { examples->setVisible(!examples->isVisible()); });
    ask->setVisible(!card.examples.empty());

    party::Party& party = context().screen.app().party;
    auto* ban =
        new Button(Button::on_card,
                   is_banned(party, card) ? tr("Deal this again after all") : tr("Never deal this again"),
                   key::never_again, [this, &party, view, shown = card] {
                       toggle_ban(party, shown);
                       present(view);
                   });
    const Box side = column({Box(question).fill(), ask, ban}).spaced(8);
    return column({by_width(row({Box(face).fill(3), side.fill(2)}).spaced(24),
                            column({Box(face).fill().at_most(Box::endless, 380),
                                    side.fill().at_most(Box::endless, 300)}),
                            900)
                       .fill(),
                   examples});
}

} // namespace parlour::ui::soqquadro
