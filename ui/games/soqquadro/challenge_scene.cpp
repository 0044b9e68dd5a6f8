#include "ui/games/soqquadro/challenge_scene.hpp"

#include "ui/games/soqquadro/card_face.hpp"
#include "ui/games/soqquadro/phone_views.hpp"
#include "ui/games/soqquadro/words.hpp"

namespace parlour::ui::soqquadro {
namespace {

constexpr int heard_seconds = 10;
constexpr QRectF challenge_card{24, 204, 900, 390};

void add_banner(QGraphicsItem* parent, const QColor& colour, const Artist& picture, const QString& headline,
                const QString& detail) {
    auto* banner =
        new Drawing(parent, {scene_area.topLeft(), QSizeF(scene_area.width(), 460)},
                    [=](QPainter& painter, const QRectF& box) {
                        draw_card(painter, box, 26, colour);
                        outline_rounded(painter, inset(box, 12), 18, QPen(theme::faded(Qt::white, 0.5), 3));
                        picture(painter, {50, 90, 280, 280});
                    });
    new Label(banner, {350, 40, 840, 220}, headline, {150, Qt::white, true});
    new Label(banner, {350, 262, 840, 150}, detail, {52, Qt::white});
}

} // namespace

ChallengeScene::ChallengeScene(QGraphicsItem* parent, const Stage& stage, Callback pause)
    : Scene(parent, stage), contents_(new Group(this)),
      glass_(new Drawing(this, {950, 204, 306, 390}, [this](QPainter& painter, const QRectF& box) {
          const qreal share =
              static_cast<qreal>(sand_.left().count()) / static_cast<qreal>(full_glass().count());
          draw_hourglass(painter, {0, 0, box.width(), 284}, share, sand_.running());
          draw_line(painter, {0, 286, box.width(), 104}, QString::number(sand_.seconds_left()),
                    {104, sand_.seconds_left() > heard_seconds ? theme::chalk : theme::warning, true});
      })) {
    sand_.fill(std::clamp(Sand::Span(value_or(stage.notes, "sand_ms", full_glass().count())), Sand::Span(),
                          full_glass()));
    if (state().phase == rules::Phase::challenge) {
        claims_ = value_or(stage.notes, "claims", claims_);
        std::erase_if(claims_, [this](rules::SeatId seat) { return seat >= state().seats.size(); });
    }
    connect(&sand_, &Sand::fell, this, [this] { glass_->update(); });
    connect(&sand_, &Sand::secondPassed, this, [this] {
        if (sand_.seconds_left() <= heard_seconds) {
            this->stage().host.speaker().play(Tune::beat);
        }
        this->stage().save();
        this->stage().host.refresh_phones();
    });
    connect(&sand_, &Sand::ranOut, this, [this] { end(std::nullopt); });
    connect(&sand_, &Sand::slept, this, std::move(pause));
}

bool ChallengeScene::wants_table() const {
    return outcome_ || state().phase == rules::Phase::gather || state().phase == rules::Phase::challenge;
}

void ChallengeScene::run_sand(bool in_view) {
    sand_.set_running(in_view && racing() && setup().seconds > 0);
    glass_->update();
}

void ChallengeScene::take_notes() const {
    Json& notes = stage().notes;
    if (state().phase == rules::Phase::challenge) {
        notes["sand_ms"] = sand_.left().count();
        notes["claims"] = claims_;
    } else {
        notes.erase("sand_ms");
        notes.erase("claims");
    }
}

void ChallengeScene::begin() {
    sand_.fill(full_glass());
    remark_.clear();
    stage().host.speaker().hush();
    stage().host.speaker().play(Tune::go);
    stage().commit(rules::StartChallenge{});
}

void ChallengeScene::claim(rules::SeatId seat) {
    if (std::ranges::count(claims_, seat) == 0) {
        claims_.push_back(seat);
        remark_.clear();
        stage().commit({});
    }
}

void ChallengeScene::end(std::optional<rules::SeatId> winner) {
    outcome_ = {winner, *state().challenge};
    claims_.clear();
    remark_.clear();
    stage().host.speaker().play(winner ? Tune::fanfare : Tune::time_up);
    stage().commit(winner ? rules::Action(rules::WinChallenge{*winner}) : rules::Timeout{});
}

bool ChallengeScene::take(SeatPress press) {
    const bool race = state().phase == rules::Phase::challenge;
    if (race && press.command == Command::found) {
        claim(press.seat);
    } else if (outcome_ || !take_oops(press)) {
        const QString name = name_of(setup().players[press.seat]);
        remark_ =
            race ? tr("%1: to claim, press %2.").arg(name, stage().keys.legend({press.seat, Command::found}))
                 : tr("%1: that did not count, as the search has stopped. Press again when it resumes.")
                       .arg(name);
        present();
    }
    return true;
}

void ChallengeScene::present() {
    contents_->clear();
    glass_->setVisible(state().challenge && setup().seconds > 0);
    if (outcome_) {
        present_outcome();
    } else if (!state().challenge) {
        present_call();
    } else {
        (new CardFace(contents_, challenge_card))->present(setup().cards[*state().challenge]);
        claims_.empty() ? present_race() : present_claim();
    }
    if (!state().challenge) {
        new Label(contents_, {24, 672, 340, 104}, remark_, {22, theme::warning, false, left});
    }
}

void ChallengeScene::present_call() {
    const rules::Deck deck = rules::challenge_deck(setup(), state().challenges);
    add_banner(
        contents_, theme::red, art("soqquadro/art/bell"), tr("Challenge!"),
        tr("Everyone back to the table!\nOne card for all, worth %1.").arg(boxes(rules::value_of(deck))));
    new Label(contents_, {380, 660, 520, 36},
              tr("When all are here, %1:").arg(name_of(setup().players[state().caller])),
              {26, theme::chalk, true});
    new Button(contents_, {380, 700, 520, 84}, Button::brass,
               setup().seconds > 0 ? tr("Turn the hourglass") : tr("Show the card"), Qt::Key_Space,
               [this] { begin(); });
    offer_oops(contents_, {976, 716, 280, 52}, Button::on_felt);
}

void ChallengeScene::present_race() {
    new Label(contents_, {24, 608, 1232, 56},
              remark_.isEmpty() ? tr("Run! First back with it, press your key.") : remark_,
              {40, theme::chalk, true});
    const auto seats = static_cast<qreal>(setup().players.size());
    const qreal pitch = std::min(330.0, 1244 / seats);
    QRectF place(646 - (pitch * seats / 2), 680, pitch - 12, 104);
    for (rules::SeatId seat = 0; seat < setup().players.size(); ++seat) {
        const rules::Player& player = setup().players[seat];
        auto* card = new Drawing(contents_, place, [&player](QPainter& painter, const QRectF& box) {
            draw_card(painter, box, 14);
            draw_pawn(painter, {8, 5, 28, 40}, player.colour);
            draw_line(painter, {42, 5, box.width() - 50, 40}, name_of(player), {28, theme::ink, true, left});
        });
        auto* button = new Button(card, {8, 48, place.width() - 16, 50}, Button::brass, tr("Got it"), 0,
                                  [this, seat] { claim(seat); });
        button->set_key_legend(stage().keys.legend({seat, Command::found}));
        place.translate(pitch, 0);
    }
    if (setup().seconds == 0) {
        new Button(contents_, {950, 370, 306, 56}, Button::wood, tr("We give up"), Qt::Key_Backspace,
                   [this] { end(std::nullopt); });
    }
}

void ChallengeScene::present_claim() {
    const rules::SeatId seat = claims_.front();
    QString question = tr("%1 is back. Does it fit?").arg(name_of(setup().players[seat]));
    if (claims_.size() > 1) {
        question += ' ' + tr("(%1 is next.)").arg(name_of(setup().players[claims_[1]]));
    }
    new Label(contents_, {24, 604, 1232, 76}, question, {54, theme::chalk, true});
    new Drawing(contents_, {110, 690, 66, 94},
                [colour = setup().players[seat].colour](QPainter& painter, const QRectF& box) {
                    draw_pawn(painter, box, colour);
                });
    new Button(contents_, {210, 696, 420, 86}, Button::brass, tr("Yes"), Qt::Key_Space,
               [this, seat] { end(seat); });
    new Button(contents_, {650, 696, 420, 86}, Button::wood, tr("No"), Qt::Key_Backspace, [this] {
        ++refusals_[claims_.front()];
        claims_.erase(claims_.begin());
        stage().commit({});
    });
}

void ChallengeScene::present_outcome() {
    if (const std::optional<rules::SeatId> winner = outcome_->winner) {
        const rules::Player& player = setup().players[*winner];
        add_banner(
            contents_, theme::green,
            [colour = player.colour](QPainter& painter, const QRectF& box) {
                draw_pawn(painter, box, colour);
            },
            name_of(player),
            tr("wins the challenge, and moves %1.").arg(boxes(setup().cards[outcome_->card].value())));
    } else {
        add_banner(contents_, theme::blue, art("soqquadro/art/hourglass"), tr("Time’s up"),
                   tr("Nobody wins this one, and nobody pays."));
    }
    new Button(contents_, {380, 690, 520, 88}, Button::brass,
               state().phase == rules::Phase::search ? tr("Back to the search") : tr("Go on"), Qt::Key_Space,
               [this] {
                   outcome_.reset();
                   remark_.clear();
                   stage().host.speaker().play(state().phase == rules::Phase::gather ? Tune::alarm
                                                                                     : Tune::go);
                   stage().commit({});
               });
}

PhoneView ChallengeScene::phone_view(rules::SeatId seat) {
    if (outcome_) {
        return {.moment = "outcome",
                .message = outcome_->winner
                               ? tr("%1 wins the challenge.").arg(name_of(setup().players[*outcome_->winner]))
                               : tr("Time’s up")};
    }
    if (!state().challenge) {
        PhoneView call{.moment = "call " + QString::number(stage().game.actions().size()),
                       .message = tr("Challenge!\nBack to the table!"),
                       .alarm = true};
        if (stage().game.offers(rules::TakeBack{seat})) {
            call.rows.push_back({PhoneView::Row::small,
                                 {{"oops", tr("Oops"), [this, seat] { take({seat, Command::oops}); }}}});
        }
        return call;
    }
    const bool claimed = std::ranges::count(claims_, seat) > 0;
    PhoneView race{
        .moment = QString("race %1 %2").arg(state().challenges).arg(refusals_[seat]),
        .message = claims_.empty()
                       ? tr("Run! First back with it wins.")
                       : tr("%1 is back. Does it fit?").arg(name_of(setup().players[claims_.front()])),
        .card = card_for_phones(setup().cards[*state().challenge]),
        .rows = {{PhoneView::Row::large,
                  {{"claim", tr("Got it"), claimed ? Callback() : [this, seat] { claim(seat); }}}}}};
    if (setup().seconds > 0) {
        race.sand = {sand_.seconds_left(), setup().seconds};
    }
    return race;
}

} // namespace parlour::ui::soqquadro
