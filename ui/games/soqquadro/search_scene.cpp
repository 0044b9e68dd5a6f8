#include "ui/games/soqquadro/search_scene.hpp"

#include "ui/games/soqquadro/phone_views.hpp"
#include "ui/games/soqquadro/words.hpp"
#include <QTimer>

namespace parlour::ui::soqquadro {
namespace {

/// After this long, putting a card back is no slip of the finger but a change of mind.
constexpr int wrong_deck_ms = 4000;

} // namespace

SearchScene::SearchScene(QGraphicsItem* parent, const Stage& stage,
                         const std::function<void(SeatPress)>& press)
    : Scene(parent, stage) {
    for (rules::SeatId seat = 0; seat < setup().players.size(); ++seat) {
        places_.push_back({new SeatPanel(this, stage.game, seat, stage.keys,
                                         [=](Command command) { press({seat, command}); })});
    }
}

int SearchScene::move_of(rules::SeatId seat) const {
    const rules::Seat& own = state().seats[seat];
    if (places_[seat].move || !own.owes_move) {
        return places_[seat].move.value_or(0);
    }

    return setup().cards[own.found.back().card].value();
}

void SearchScene::present() {
    for (rules::SeatId seat = 0; seat < places_.size(); ++seat) {
        // Kept while the move is owed, because a challenge won meanwhile becomes the last find.
        places_[seat].move = state().seats[seat].owes_move ? std::optional(move_of(seat)) : std::nullopt;
        places_[seat].panel->present(move_of(seat));
    }
}

rules::Action SearchScene::action_for(SeatPress press) const {
    const rules::SeatId seat = press.seat;
    switch (press.command) {
    case Command::found:
        return state().seats[seat].owes_move ? rules::Action(rules::Move{seat, move_of(seat)})
                                             : rules::Found{seat};
    case Command::discard: return rules::Discard{seat};
    case Command::oops: return rules::TakeBack{seat};
    default: return rules::Draw{seat, static_cast<rules::Deck>(press.command)};
    }
}

QString SearchScene::objection(rules::SeatId seat, const rules::Action& action) const {
    if (const auto why = rules::hindrance(setup(), state(), action)) {
        return excuse(*why, state(), seat);
    }
    const QElapsedTimer& since_draw = places_[seat].since_draw;
    const bool undoes_draw = std::holds_alternative<rules::TakeBack>(action) &&
                             state().seats[seat].slip->kind == rules::Slip::Kind::draw;
    return undoes_draw && (!since_draw.isValid() || since_draw.hasExpired(wrong_deck_ms))
               ? tr("Too late to put it back. Discard it?")
               : QString();
}

bool SearchScene::take(SeatPress press) {
    Place& place = places_[press.seat];
    if (press.command == Command::discard && state().seats[press.seat].owes_move) {
        place.move = (move_of(press.seat) % rules::longest_move) + 1;
        ++place.presses;
        stage().commit({});
        return true;
    }
    const rules::Action action = action_for(press);
    if (const QString why = objection(press.seat, action); !why.isEmpty()) {
        place.panel->object(why);
        return true;
    }
    if (std::holds_alternative<rules::Draw>(action)) {
        place.since_draw.start();
        // By then the phone must stop offering to put it back.
        QTimer::singleShot(wrong_deck_ms + 50, Qt::PreciseTimer, this,
                           [this] { stage().host.refresh_phones(); });
    } else if (std::holds_alternative<rules::Found>(action)) {
        stage().host.speaker().play(Tune::score);
    }
    ++place.presses;
    stage().commit(action);
    return true;
}

PhoneView SearchScene::phone_view(rules::SeatId seat) {
    const rules::Seat& own = state().seats[seat];
    const auto button = [this, seat](const QString& id, const QString& text, Command command,
                                     QColor colour = {}) {
        const SeatPress press{seat, command};
        const bool cycles = command == Command::discard && state().seats[seat].owes_move;
        const bool allowed = cycles || !rules::hindrance(setup(), state(), action_for(press));
        return PhoneView::Button{id, text, allowed ? Callback([this, press] { take(press); }) : Callback(),
                                 colour};
    };
    PhoneView view{.moment = QString("search %1 %2").arg(places_[seat].presses).arg(state().challenges),
                   .message = places_[seat].panel->advice()};
    PhoneView::Row slips{PhoneView::Row::small};
    if (own.hand) {
        view.card = card_for_phones(setup().cards[*own.hand]);
        slips.buttons.push_back(button("discard", tr("Discard"), Command::discard));
        view.rows.push_back({PhoneView::Row::large, {button("found", tr("Found it!"), Command::found)}});
    } else if (own.owes_move) {
        slips.buttons.push_back(button("other", tr("Another number"), Command::discard));
        view.rows.push_back({PhoneView::Row::large,
                             {button("move", tr("Move %1").arg(boxes(move_of(seat))), Command::found)}});
    } else {
        view.rows.push_back({PhoneView::Row::large});
        for (const Command command : {Command::green, Command::yellow, Command::red}) {
            const auto deck = static_cast<rules::Deck>(command);
            view.rows.back().buttons.push_back(button(
                "draw " + QString::number(rules::value_of(deck)),
                name_of(deck) + '\n' + QString::number(rules::value_of(deck)), command, colour_of(deck)));
        }
    }
    slips.buttons.push_back(button("oops", tr("Oops"), Command::oops));
    if (!objection(seat, rules::TakeBack{seat}).isEmpty()) {
        slips.buttons.back().action = {};
    }
    view.rows.insert(view.rows.begin(), slips);
    return view;
}

} // namespace parlour::ui::soqquadro
