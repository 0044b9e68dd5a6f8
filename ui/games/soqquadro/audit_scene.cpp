#include "ui/games/soqquadro/audit_scene.hpp"

#include "ui/games/soqquadro/audit_words.hpp"
#include "ui/games/soqquadro/card_face.hpp"
#include "ui/games/soqquadro/card_sets.hpp"
#include "ui/games/soqquadro/find_card.hpp"
#include "ui/games/soqquadro/words.hpp"
#include "ui/kit/durations.hpp"
#include "ui/party/drawn_control.hpp"
#include "ui/party/guest_chip.hpp"

#include <cmath>

namespace parlour::ui::soqquadro {
namespace {

QString examples_of(const rules::Card& card) {
    // The host's own cards have the host's examples.
    return (card.language.empty() ? AuditScene::tr("These would do: %1")
                                  : AuditScene::tr("These would do (model-written): %1"))
        .arg(example_words(card));
}

int number_key(std::size_t index) {
    return index < 9 ? shortcut::first_choice + static_cast<int>(index) : 0;
}

Box audit_headline(const Box& picture, const QString& words) {
    return row({picture, one_line(words, {52, theme::chalk, true})}).spaced(18);
}

QString audit_prompt(const TableView& view) {
    const rules::AuditView& audit = view.audit;
    if (audit.kind == rules::AuditStep::finds && !audit.doubted && !view.seats[audit.seat].found.empty()) {
        return audit.room_votes ? AuditScene::tr("Does one not fit? Tap it on your phone, or click it.")
                                : AuditScene::tr("Does one not fit? Click it.");
    }
    return audit.kind == rules::AuditStep::favourite && !audit.room_votes && !audit.decided
               ? AuditScene::tr("Click the room’s favourite.")
               : QString();
}

/// In as many columns as keep them about the shape of a card.
Box spread_out(const std::vector<Box>& cards) {
    const auto count = static_cast<double>(cards.size());
    const auto columns = [count](double stretch) {
        return static_cast<std::size_t>(std::clamp(std::ceil(std::sqrt(count * stretch)), 1.0, count));
    };
    return by_width(grid(cards, columns(1), 16), grid(cards, columns(0.33), 16));
}

/// What else moves the seat's pawn back.
Box setbacks(const rules::SeatView& seat) {
    std::vector<Box> notes;
    const auto note = [&](const char* picture, const QString& words) {
        notes.push_back(
            row({icon(art(picture), 42), new Label(words, {28, theme::warning, true})}).spaced(8));
    };
    if (seat.walked > seat.sum) {
        note("soqquadro/art/magnifier",
             AuditScene::tr("The pawn ran ahead, so it goes back %1.").arg(boxes(seat.walked - seat.sum)));
    }
    if (seat.discards > 0) {
        note("soqquadro/art/bin", AuditScene::tr("Discards cost %1.").arg(boxes(seat.discards)));
    }
    return flow(notes).spaced(18);
}

} // namespace

AuditScene::AuditScene(const SceneContext& context) : Scene(context) {
    const Box back = Box(context.button(Button::on_felt, "back")).aligned(Qt::AlignLeft | Qt::AlignVCenter);
    const Box reject = context.button(Button::wood, "refuse")->sized(27);
    const Box next = Box(context.button(Button::brass, "next")).at_least(280);
    const Box foot = by_width(row({back, Box(prompt_).fill().kept(), reject, next}),
                              column({prompt_, row({reject.grow(), next.grow()}), back}));
    lay(stack({column({Box(step_).fill(), foot}), effects_}));
}

bool AuditScene::is_new(const TableView& view) const {
    const auto subject = [](const rules::AuditView& audit) {
        return std::tie(audit.kind, audit.seat, audit.doubted);
    };
    return !shown_ || subject(*shown_) != subject(view.audit);
}

void AuditScene::present(const TableView& view) {
    motion_.finish();
    shows_examples_ = shows_examples_ && !is_new(view);
    const Control* focused = context().screen.focused();
    const QString focus =
        focused != nullptr && step_->isAncestorOf(focused) ? focused->objectName() : QString();
    switch (view.audit.kind) {
    case rules::AuditStep::opening: step_->replace(opening(view)); break;
    case rules::AuditStep::finds: step_->replace(view.audit.doubted ? objection(view) : finds(view)); break;
    case rules::AuditStep::favourite: step_->replace(favourite(view));
    }
    prompt_->set_text(audit_prompt(view));
    prompt_->setVisible(!prompt_->caption().isEmpty());
    for (QGraphicsItem* item : step_->childItems()) {
        if (auto* control = dynamic_cast<Control*>(item); control != nullptr && control->isVisible() &&
                                                          !focus.isEmpty() &&
                                                          control->objectName() == focus) {
            context().screen.focus(control);
        }
    }
    celebrate(view);
    shown_ = view.audit;
    motion_.play(context().screen.app().speed());
}

void AuditScene::pop_in(Item* item, int delay) {
    item->setScale(0);
    motion_.meanwhile(delay, duration::appear, [item](qreal progress) {
        item->setTransformOriginPoint(item->box().center());
        item->setScale(progress < 1 ? between(0.3, 1.0, eased(progress, QEasingCurve::OutBack)) : 1);
    });
}

void AuditScene::celebrate(const TableView& view) {
    if (!shown_) {
        return;
    }
    const QPointF centre = step_->mapToScene(step_->box().center());
    if (view.audit.objector != party::GuestId::nobody && is_new(view)) {
        effects_->shout(motion_, 0, centre, tr("Objection!"), theme::pale_red, 130);
    } else if (view.audit.decided && !shown_->decided) {
        const bool thrown_out = view.audit.doubted && doubted_find(view).rejected;
        const char* cheer = view.audit.doubted ? "shell/art/cheer" : "shell/art/star";
        effects_->burst(motion_, 0, centre, {thrown_out ? "shell/art/jeer" : cheer, 14, 84, 420});
    }
}

Box AuditScene::opening(const TableView& view) const {
    QStringList news;
    if (!view.ended_early) {
        news << about(view.seats[view.caller], tr("%1 has reached the end."), tr("%1 have reached the end."));
    }
    if (view.audit.is_last) {
        news << tr("There is nothing to judge.");
    } else {
        news << (view.audit.room_votes ? tr("Bring your finds, and your phone: the room is the jury.")
                                       : tr("Bring everything to the table: now each object is judged."))
             << about(view.seats[view.audit.seat], tr("By lot, %1 goes first."), tr("By lot, %1 go first."));
    }
    const Box drawing = Box(new Drawing(art("soqquadro/art/magnifier"))).fill().at_most(260, 260);
    const Box words = column({one_line(tr("The search is over!"), {88, theme::chalk, true}),
                              new Label(news.join(' '), {36, theme::on_felt}),
                              context().oops_button(view, Button::on_felt).aligned(Qt::AlignHCenter)});
    return new Panel(drawn(draw_well, 22), by_width(row({drawing, words.fill(3)}).spaced(30),
                                                    column({drawing, words}).spaced(30), 900)
                                               .padded(28, 18));
}

Box AuditScene::finds(const TableView& view) {
    const rules::SeatView& seat = view.seats[view.audit.seat];
    const bool deals = !shown_ || shown_->kind != view.audit.kind || shown_->seat != view.audit.seat;
    std::vector<Box> cards;
    for (const rules::SeatView::FoundCard& find : seat.found) {
        const std::size_t index = cards.size();
        auto* card = new FindCard(find, number_key(index),
                                  [this, index] { context().screen.take_offer(find_id(index)); });
        card->print_key(!view.audit.room_votes)->setObjectName(find_id(index));
        card->setToolTip(find.rejected ? tr("Click to let it stand after all.") : QString());
        if (deals) {
            pop_in(card, static_cast<int>(std::min<std::size_t>(index, 16)) * duration::stride);
        }
        cards.push_back(Box(card).at_most(640, 280));
    }

    const QString call = [&] {
        const Speaking own(to_qt(seat.player.language));
        return call_for_finds(seat);
    }();
    return column({audit_headline(context().portrait(seat, 76), call),
                   cards.empty() ? Box(new Drawing(art("soqquadro/art/bin"))).fill().at_most(260, 260)
                                 : spread_out(cards).fill(),
                   setbacks(seat)});
}

std::vector<Box> AuditScene::voters(const TableView& view, std::size_t choice, qreal side) {
    std::vector<Box> animals;
    for (const rules::Voter& voter : view.audit.voters) {
        if (voter.choice != choice) {
            continue;
        }
        auto* animal = new Drawing(avatar_picture(context().roster().find(voter.guest)));
        if (shown_ && std::ranges::count(shown_->voters, voter) == 0) {
            pop_in(animal);
        }
        animals.push_back(Box(animal).wide(side).tall(side));
    }
    return animals;
}

Box AuditScene::ballot(const TableView& view, const rules::Voter& voter) {
    const QString id = voter_id(voter.guest);
    const bool by_hand = context().screen.offers().find(id) != nullptr;
    if (voter.choice && !by_hand) {
        return {};
    }
    const char* badge = has_dropped(voter.reach) ? "shell/art/phone-away" : nullptr;
    if (voter.choice && view.audit.kind == rules::AuditStep::favourite) {
        badge = "shell/art/star";
    } else if (voter.choice) {
        badge = voter.choice == rules::it_fits ? "soqquadro/art/found" : "soqquadro/art/wrong";
    }
    const auto look = [animal = avatar_picture(context().roster().find(voter.guest)),
                       badge](QPainter& painter, const QRectF& box, const DrawnControl& /*self*/) {
        animal(painter, box);
        if (badge != nullptr) {
            draw_art(painter, badge, {box.center(), box.size() / 2});
        }
    };
    const QString name = guest_name(context().roster(), voter.guest, {});
    auto* animal = new DrawnControl(name, 28, look, [this, id] { context().screen.take_offer(id); });
    animal->setObjectName(id);
    animal->setEnabled(by_hand);
    animal->setToolTip(by_hand ? tr("Click to vote for %1, and again to change it.").arg(name) : name);
    return animal;
}

Box AuditScene::ballots(const TableView& view) {
    if (!view.audit.room_votes || view.audit.decided) {
        return nullptr;
    }
    const bool some_at_laptop = std::ranges::any_of(
        view.audit.voters, [](const rules::Voter& voter) { return voter.reach <= party::Reach::away; });
    const QString by_hand = view.audit.kind == rules::AuditStep::favourite
                                ? tr("No phone? Click your animal until it is on your favourite.")
                                : tr("No phone? Click your animal: again means no.");
    std::vector<Box> line{
        new Label(some_at_laptop ? by_hand : tr("Vote on your phone!"), {28, theme::on_felt, true})};
    // Everybody keeps their place, so that a second click lands on the same animal.
    const qreal side = view.audit.voters.size() > 10 ? 40 : 56;
    for (const rules::Voter& voter : view.audit.voters) {
        line.push_back(ballot(view, voter).wide(side).tall(side));
    }
    return flow(line).spaced(8).at_least(0, 56);
}

Box AuditScene::side_of_vote(const TableView& view, std::size_t choice) {
    const bool fits = choice == rules::it_fits;
    const std::size_t crowd = view.audit.voters.size();
    const bool has_won = view.audit.decided && doubted_find(view).rejected != fits;
    const Artist ground = [has_won](QPainter& painter, const QRectF& box) {
        draw_well(painter, box, 22);
        if (has_won) {
            outline_rounded(painter, inset(box, 3), 20, QPen(theme::brass, 6));
        }
    };
    const Box head = row({icon(art(fits ? "soqquadro/art/found" : "soqquadro/art/wrong"), 72),
                          one_line(QString::number(view.audit.count[choice]), {64, theme::chalk, true})});
    const std::vector<Box> animals = voters(view, choice, crowd > 12 ? 44 : (crowd > 6 ? 70 : 96));
    return stack(
               {new Drawing(ground), column({head,
                                             one_line(fits ? QObject::tr("It fits") : QObject::tr("No way!"),
                                                      {32, theme::chalk, true}),
                                             stack({Box(), flow(animals).spaced(6)}).fill()})
                                         .spaced(2)
                                         .padded(12)})
        .fill();
}

Box AuditScene::card_tools(const TableView& view) {
    const rules::Card& card = doubted_find(view).card;
    auto* examples = new Label(examples_of(card), {26, theme::warning, true});
    examples->setVisible(shows_examples_);
    auto* ask = new Button(Button::on_felt, tr("What would do?"), key::examples, [this, examples] {
        shows_examples_ = !shows_examples_;
        examples->setVisible(shows_examples_);
    });
    ask->setVisible(!card.examples.empty());

    party::Party& party = context().screen.app().party;
    auto* ban =
        new Button(Button::on_felt,
                   is_banned(party, card) ? tr("Deal this again after all") : tr("Never deal this again"),
                   key::never_again, [this, &party, view] {
                       toggle_ban(party, doubted_find(view).card);
                       present(view);
                   });
    return column({examples, flow({ask, ban}).spaced(8)}).spaced(6);
}

Box AuditScene::objection(const TableView& view) {
    const rules::SeatView& seat = view.seats[view.audit.seat];
    const rules::SeatView::FoundCard& find = doubted_find(view);
    const party::Guest* objector =
        view.audit.decided ? nullptr : context().roster().find(view.audit.objector);
    const Box headline = audit_headline(objector != nullptr ? icon(avatar_picture(objector), 76) : nullptr,
                                        objection_words(view, context().roster()));
    const Box owner =
        row({context().portrait(seat, 56), one_line(short_name(seat), {36, theme::chalk, true})});
    const QString translations = in_other_languages(find.card, languages_of(view));
    const Box exhibit =
        column({owner, Box(new FindCard(find)).fill().at_most(820, 320),
                translations.isEmpty() ? nullptr : new Label(translations, {32, theme::on_felt, true}),
                card_tools(view)})
            .spaced(8)
            .fill(2.3);
    if (!view.audit.room_votes) {
        return column({headline, exhibit});
    }
    const Box fits = side_of_vote(view, rules::it_fits);
    const Box wrong = side_of_vote(view, rules::it_is_wrong);
    return column(
        {headline.tall(76),
         by_width(row({fits, exhibit, wrong}).spaced(22), column({exhibit, row({fits, wrong}).fill(1.6)}))
             .fill(),
         ballots(view).at_least(0, 56).kept()});
}

Box AuditScene::entry(const TableView& view, rules::SeatId id, int key, bool large) {
    const rules::SeatView& seat = view.seats[id];
    const auto taking = [this](const QString& offer) {
        return context().screen.offers().find(offer) != nullptr
                   ? Callback([this, offer] { context().screen.take_offer(offer); })
                   : Callback();
    };
    const Callback change = taking(entry_id(id));
    auto* owner = new DrawnControl(
        tr("Another find of %1").arg(short_name(seat)), 12,
        [](QPainter& painter, const QRectF& box, const DrawnControl& self) {
            fill_rounded(painter, box, 12, theme::faded(theme::chalk, self.hovered() ? 0.17 : 0));
        },
        change);
    owner->lay(row({context().portrait(seat, large ? 72 : 46),
                    one_line(short_name(seat), {large ? 44 : 30, theme::chalk, true, left})})
                   .spaced(8));
    owner->setObjectName(entry_id(id));
    owner->setEnabled(static_cast<bool>(change));
    owner->setToolTip(change ? tr("Click for another of their finds.") : QString());

    const Callback pick = taking(pick_id(id));
    auto* card = (new FindCard(seat.found[seat.entry.value()], pick ? key : 0, pick))->print_key(true);
    card->setObjectName(pick_id(id));
    if (is_new(view) || view.audit.decided != shown_->decided) {
        pop_in(card, (key - shortcut::first_choice) * duration::stride);
    }
    const qreal side = large ? 64 : 44;
    std::vector<Box> fans = voters(view, id, side);
    if (!fans.empty()) {
        fans.insert(fans.begin(), icon(art("shell/art/star"), side * 0.6));
    }
    const Box head = row({owner, row(fans).spaced(2).fill().kept()});
    return stack(
               {new Drawing(drawn(draw_well, 18)), column({head, Box(card).fill()}).spaced(6).padded(10, 8)})
        .at_most(large ? 820 : 620, large ? 420 : 320);
}

Box AuditScene::favourite(const TableView& view) {
    std::vector<rules::SeatId> seats;
    for (rules::SeatId id = 0; id < view.seats.size(); ++id) {
        if (view.seats[id].entry && (!view.audit.decided || view.seats[id].winning_votes > 0)) {
            seats.push_back(id);
        }
    }
    const std::size_t count = seats.size();
    std::vector<Box> entries;
    entries.reserve(count);
    for (const rules::SeatId id : seats) {
        entries.push_back(entry(view, id, number_key(entries.size()), count < 3));
    }
    const QString headline =
        view.audit.decided ? tr("The find of the night!") : QObject::tr("Which is the find of the night?");
    return column({audit_headline(icon(art("shell/art/star"), 64), headline),
                   by_width(grid(entries, count == 4 ? 2 : std::min<std::size_t>(count, 3)),
                            grid(entries, count > 3 ? 2 : 1))
                       .fill(),
                   ballots(view)})
        .spaced(8);
}

} // namespace parlour::ui::soqquadro
