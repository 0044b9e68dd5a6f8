#include "ui/games/soqquadro/search_scene.hpp"

#include "ui/games/soqquadro/words.hpp"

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
        present();
        return true;
    }
    const rules::Action action = action_for(press);
    if (const QString why = objection(press.seat, action); !why.isEmpty()) {
        place.panel->object(why);
        return true;
    }
    if (std::holds_alternative<rules::Draw>(action)) {
        place.since_draw.start();
    } else if (std::holds_alternative<rules::Found>(action)) {
        stage().host.speaker().play(Tune::score);
    }
    stage().commit(action);
    return true;
}

} // namespace parlour::ui::soqquadro
