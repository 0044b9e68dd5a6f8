#include "ui/games/soqquadro/audit_scene.hpp"

#include "ui/games/soqquadro/card_face.hpp"
#include "ui/games/soqquadro/house.hpp"
#include "ui/games/soqquadro/phone_views.hpp"
#include "ui/games/soqquadro/words.hpp"

namespace parlour::ui::soqquadro {
namespace {

constexpr auto step_key = "audit_step";

Drawing* backdrop(QGraphicsItem* parent) {
    return new Drawing(parent, scene_area,
                       [](QPainter& painter, const QRectF& box) { draw_card(painter, box, 22); });
}

QString examples_of(const rules::Card& card) {
    QStringList objects;
    std::ranges::transform(card.examples, std::back_inserter(objects), to_qt);
    return AuditScene::tr("These would do (model-written): %1").arg(objects.join(", "));
}

} // namespace

AuditScene::AuditScene(QGraphicsItem* parent, const Stage& stage) : Scene(parent, stage) {
    backdrop(this);
    contents_ = new Group(this, scene_area);
    back_ =
        new Button(this, {52, 706, 130, 52}, Button::on_card, tr("Back"), Qt::Key_Left, [this] { go(-1); });
    next_ = new Button(this, {908, 690, 320, 78}, Button::brass, {}, Qt::Key_Space, [this] { go(1); });
}

std::vector<AuditScene::Step> AuditScene::steps() const {
    const std::size_t seats = state().seats.size();
    const rules::SeatId first = rules::first_audited(stage().game.seed(), seats);
    std::vector<Step> all{{Step::opening, first}};
    for (std::size_t turn = 0; turn < seats; ++turn) {
        const rules::SeatId seat = (first + turn) % seats;
        all.push_back({Step::tally, seat});
        for (std::size_t find = 0; find < state().seats[seat].found.size(); ++find) {
            all.push_back({Step::match, seat, find});
        }
        all.push_back({Step::discards, seat});
    }
    return all;
}

std::size_t AuditScene::step_number() const {
    return std::min(value_or(stage().notes, step_key, std::size_t{0}), steps().size() - 1);
}

std::vector<int> AuditScene::pawns() const {
    std::vector<int> shown(state().seats.size());
    std::ranges::transform(state().seats, shown.begin(), &rules::Seat::walked);
    const std::vector<Step> all = steps();
    for (const Step& step : std::span(all).subspan(1, step_number())) {
        const rules::Seat& seat = state().seats[step.seat];
        shown[step.seat] = step.kind == Step::discards ? rules::box_after_discards(seat) : seat.pawn;
    }
    return shown;
}

void AuditScene::go(int direction) {
    examples_ = false;
    const std::size_t next = direction > 0 ? step_number() + 1 : step_number() - 1;
    if (next == steps().size()) {
        stage().commit(rules::Finish{});
    } else {
        stage().notes[step_key] = next;
        stage().commit({});
    }
}

bool AuditScene::take(SeatPress press) {
    // Runners are still arriving at the opening. Later, letters belong to the audit's own buttons.
    const bool opening = step_number() == 0;
    if (opening) {
        take_oops(press);
    }
    return opening;
}

void AuditScene::present() {
    contents_->clear();
    const std::vector<Step> all = steps();
    const Step step = all[step_number()];
    back_->setVisible(step.kind != Step::opening);
    next_->set_text(step_number() + 1 == all.size() ? tr("To the podium") : tr("Next"));
    if (step.kind == Step::opening) {
        present_opening(step);
        return;
    }
    present_seat(step);
    const rules::Seat& seat = state().seats[step.seat];
    if (step.kind == Step::match) {
        present_match(step);
    } else if (step.kind == Step::tally) {
        const int sum = rules::sum_of_finds(setup(), seat);
        QString consequence = seat.walked == sum ? tr("That matches, so the pawn stays.")
                                                 : tr("Some moves were forgotten. The pawn stays behind.");
        if (seat.walked > sum) {
            consequence = tr("The pawn ran ahead, so it goes back %1.").arg(boxes(seat.walked - sum));
        }
        present_verdict("soqquadro/art/magnifier",
                        tr("The pawn reached box %1.\nThe cards add up to %2.").arg(seat.walked).arg(sum),
                        consequence);
    } else if (seat.discards == 0) {
        present_verdict("soqquadro/art/bin", tr("No discards."),
                        tr("The pawn stays on box %1.").arg(seat.pawn));
    } else {
        present_verdict("soqquadro/art/bin", counted(seat.discards, tr("1 discard."), tr("%1 discards.")),
                        tr("Each costs a box, so the pawn goes back %1.").arg(boxes(seat.discards)));
    }
}

void AuditScene::present_opening(const Step& step) {
    new Drawing(contents_, {60, 110, 280, 280}, art("soqquadro/art/magnifier"));
    new Label(contents_, {360, 50, 830, 170}, tr("The search is over!"), {100, theme::red, true});
    new Label(contents_, {360, 220, 830, 230},
              tr("%1 reached the end. Bring everything to the table: now each object is judged. By lot, %2 "
                 "goes first.")
                  .arg(name_of(setup().players[state().caller]), name_of(setup().players[step.seat])),
              {42});
    next_->set_text(tr("Start the audit"));
    offer_oops(contents_, {28, 514, 280, 52}, Button::on_card);
}

void AuditScene::present_seat(const Step& step) {
    const rules::Player& player = setup().players[step.seat];
    new Drawing(contents_, {30, 18, 1172, 80}, [this, step, &player](QPainter& painter, const QRectF&) {
        draw_pawn(painter, {0, 0, 56, 80}, player.colour);
        draw_line(painter, {70, 0, 380, 80}, name_of(player), {52, theme::ink, true, left});
        const std::vector<rules::Find>& found = state().seats[step.seat].found;
        const qreal pitch = std::min(44.0, 470.0 / std::max(1.0, static_cast<qreal>(found.size())));
        for (std::size_t index = 0; index < found.size(); ++index) {
            const bool current = step.kind == Step::match && index == step.find;
            const QRectF chip(470 + (static_cast<qreal>(index) * pitch), current ? 8 : 22, 36, 48);
            draw_chip(painter, chip, setup().cards[found[index].card].deck, found[index].rejected);
            if (current) {
                outline_rounded(painter, inset(chip, -2), 9, QPen(theme::ink, 3.5));
            }
        }
    });
    new Label(contents_, {982, 18, 220, 80}, tr("Box %1").arg(pawns()[step.seat]),
              {52, theme::ink, true, right});
}

void AuditScene::present_verdict(const QString& picture, const QString& fact, const QString& consequence) {
    new Drawing(contents_, {90, 170, 240, 240}, art(picture));
    new Label(contents_, {380, 140, 800, 170}, fact, {58, theme::ink, true, left});
    new Label(contents_, {380, 314, 800, 120}, consequence, {42, theme::soft_ink, false, top_left});
}

void AuditScene::present_match(const Step& step) {
    const rules::Find& find = state().seats[step.seat].found[step.find];
    const rules::Card& card = setup().cards[find.card];
    (new CardFace(contents_, {30, 122, 700, 310}))->present(card)->setOpacity(find.rejected ? 0.45 : 1);
    new Label(contents_, {764, 122, 440, 190},
              find.rejected ? tr("Rejected. The pawn goes back %1.").arg(boxes(card.value()))
                            : tr("Show the object. Does it fit?"),
              {50, find.rejected ? theme::red : theme::ink, true});
    next_->set_text(find.rejected ? tr("Next") : tr("It fits"));
    new Button(contents_, {484, 498, 380, 78}, Button::wood,
               find.rejected ? tr("Take that back") : tr("Reject"), Qt::Key_Backspace, [this, step, find] {
                   stage().commit(find.rejected ? rules::Action(rules::Restore{step.seat, step.find})
                                                : rules::Reject{step.seat, step.find});
               });

    if (examples_) {
        new Label(contents_, {30, 440, 1172, 50}, examples_of(card), {32, theme::blue, true, left});
    }
    auto* ask =
        new Button(contents_, {814, 326, 340, 46}, Button::on_card, tr("What would do?"), Qt::Key_E, [this] {
            examples_ = !examples_;
            present();
        });
    ask->setVisible(!card.examples.empty());
    const bool banned = House(stage().host.settings()).is_banned(card);
    new Button(contents_, {814, 384, 340, 46}, Button::on_card,
               banned ? tr("Deal this again after all") : tr("Never deal this again"), Qt::Key_N,
               [this, &card] {
                   House(stage().host.settings()).toggle_ban(card);
                   present();
               });
}

PhoneView AuditScene::phone_view(rules::SeatId /*seat*/) {
    return {.moment = "audit", .message = tr("The search is over. Bring your finds to the laptop.")};
}

} // namespace parlour::ui::soqquadro
