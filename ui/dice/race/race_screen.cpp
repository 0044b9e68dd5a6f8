#include "ui/dice/race/race_screen.hpp"

#include "ui/dice/race/racer_phone.hpp"
#include "ui/kit/button.hpp"
#include "ui/party/guest_chip.hpp"
#include "ui/party/guest_picker.hpp"

#include <algorithm>

namespace parlour::ui {
namespace {

using Phase = dice::RaceView::Phase;

bool is_deciding(const dice::RaceView& view) {
    return view.phase == Phase::secret || view.phase == Phase::open;
}

} // namespace

RaceScreen::RaceScreen(App& app, const SoloGame& game)
    : PartyScreen(app), game_(game), table_(app.host.watch<dice::RaceTable>()),
      next_(offer_button(Button::brass, "next")), wall_(new RacerWall(game)), turn_(*this, game) {
    clock_->keep_quiet();
    own_clock_->keep_quiet();
    const auto decide = [this](const dice::Action& decision) {
        motion_.finish();
        table_.send(decision);
    };
    connect(dice_, &DiceFelt::chosen, this, [this] { take_offer("next"); });
    connect(turn_.board, &SoloBoard::chosen, this, decide);
    connect(turn_.board->dice(), &DiceFelt::chosen, this, decide);
    turn_page_->lay(turn_.layout(row({Box(avatar_).wide(56).tall(56), Box(racer_).fill(), own_clock_})));

    const Box words = row({column({heat_, Box(status_).fill()}).spaced(0).fill(), clock_}).fill();
    const Box button = Box(next_).at_least(290, 74).aligned(Qt::AlignVCenter);
    const Box head =
        by_width(row({Box(dice_).wide(430), words, button}).spaced(18).tall(150),
                 column({Box(dice_).tall(170), row({words, button}).tall(130)}), 1100 * text_scale());
    crowd_->lay(column({head, Box(wall_).fill()}).spaced(16));
    lay_under_bar(back_link(), race_title(game),
                  {Box(offer_button(Button::on_felt, "pause")).kept(),
                   offer_button(Button::on_felt, "latecomer"), offer_button(Button::on_felt, "countdown"),
                   phones_link(), rules_link([&app, &game] {
                       return Rulebook{race_page(game), app.game(game.name()).rulebook().front()};
                   })},
                  stack({crowd_, turn_page_, effects_, confetti_}));
    app.speaker.wake();
    lay_out_heat();
    present();
}

void RaceScreen::lay_out_heat() {
    const dice::RaceView now = view();
    const std::optional<TourStage> stage =
        now.stage > 0 ? std::optional(game_.stages().at(static_cast<std::size_t>(now.stage - 1)))
                      : std::nullopt;
    dye_felt(stage ? std::optional(stage->hue) : std::nullopt);
    turn_.board->dress(stage ? std::optional(stage->wood) : std::nullopt, {});
    for (DiceFelt* dice : {dice_, turn_.board->dice()}) {
        dice->set_look(game_.words.dice(*now.racers.front().round));
    }
    confetti_->sweep_up();
}

bool RaceScreen::follow(const party::Change& change) {
    const auto* step = std::any_cast<dice::RaceTable::Step>(&change.step);
    const dice::RaceView before = std::exchange(last_, view());
    animate(before, dice::RaceView(last_),
            change.made && step != nullptr ? std::get_if<dice::Action>(&step->command) : nullptr);
    return true;
}

void RaceScreen::animate(const dice::RaceView& before, const dice::RaceView& after,
                         const dice::Action* decided) {
    const bool thrown = after.heat == before.heat && after.throws > before.throws;
    const bool revealed = !is_deciding(after) && (thrown || is_deciding(before));

    const bool goes_on = decided != nullptr && after.at_keyboard && after.at_keyboard == before.at_keyboard;
    if (!thrown && !revealed && !goes_on && motion_.busy() && after.heat == before.heat) {
        // An early answer from a phone must not cut the dice short. Their end presents it.
        return;
    }
    motion_.finish();
    if (after.heat != before.heat) {
        lay_out_heat();
    }
    if (thrown) {
        dice_->animate(dice::Roll{}, {after.dice}, false, motion_);
    } else if (goes_on) {
        turn_.board->dice()->animate(*decided, after.racers.at(*after.at_keyboard).round->standing().tray,
                                     false, motion_);
    } else if (decided != nullptr && !revealed) {
        app().speaker.play(Tune::token);
    }
    if (revealed) {
        // A breath before the reveal, in which the phones are sent theirs.
        motion_.wait(duration::hop);
    }
    motion_.then([this] { present(); });
    if (revealed) {
        const bool over = after.phase >= Phase::heat_over;
        const bool feted = after.phase == Phase::over ||
                           (over && std::ranges::any_of(after.racers, [](const auto& racer) {
                                return racer.round && racer.round->standing().result == dice::Result::won;
                            }));
        motion_.then([this, over, feted] {
            app().speaker.play(feted ? Tune::fanfare : (over ? Tune::sigh : Tune::reveal));
            if (feted) {
                confetti_->burst(app().speed());
            }
            if (over) {
                app().host.hold_presses();
            }
        });
        wall_->cheer(after, motion_, *effects_);
        motion_.then([this] { present(); });
    }
    motion_.play(app().speed());
}

void RaceScreen::take_offer(const QString& id) {
    const bool was_moving = motion_.busy();
    motion_.finish();
    // A press that hurries the dice must not also take the phones' time, or pass over a result.
    if (id != "next" || ((!was_moving || view().phase == Phase::ready || view().at_keyboard) &&
                         !app().host.swallows_press())) {
        PartyScreen::take_offer(id);
    }
}

Offers RaceScreen::race_offers(const dice::RaceView& now) {
    host::GameHost& host = app().host;
    const auto send = [this](const dice::RaceCommand& command) { table_.send(command); };
    Offers all;
    if (now.at_keyboard && !now.paused) {
        const dice::Round& round = *now.racers.at(*now.at_keyboard).round;
        for (const Decision& decision : decisions_for(game_, round)) {
            all.push_back(decision.offer(send));
        }
        all.front().id = "next";
        all.front().label = dice::is_keeping_fatal(round) ? tr("Keep, and lose") : all.front().label;
    } else {
        all.add("next", race_next_step(now, host.is_party_night()), shortcut::next,
                [&host, send, over = now.phase == Phase::over] {
                    over ? void(host.go_on()) : send(dice::NextStep{});
                });
        all.back().dimmed = host.holds_presses();
    }
    const auto* const longer = std::ranges::upper_bound(countdowns, now.countdown);
    all.add(
        "countdown", countdown_words(now.countdown), dice_key::countdown,
        [send, seconds = longer == countdowns.end() ? 0 : *longer] { send(dice::SetCountdown{seconds}); });
    all.add("pause", tr("Pause"), dice_key::pause, [&host] { host.pause(); }, now.seconds_left.has_value());
    const Callback ask = [this, &host] {
        open<GuestPicker>(tr("Who joins the race?"), party::GuestId::nobody,
                          [&host](const std::vector<party::GuestId>& guests) {
                              std::ranges::for_each(guests, [&](party::GuestId guest) { host.join(guest); });
                          });
    };
    all.add("latecomer", tr("Latecomer"), shortcut::guests, ask, now.can_join);
    return all;
}

bool RaceScreen::take_key(const QKeyEvent& event) {
    if (event.key() != shortcut::next && event.key() != shortcut::enter) {
        motion_.finish();
    }
    return turn_page_->isVisible() && turn_.board->take_key(event.key());
}

void RaceScreen::covered() {
    motion_.finish();
    app().host.pause();
}

void RaceScreen::present() {
    const dice::RaceView now = view();
    const bool at_keyboard = now.at_keyboard && !now.paused;
    crowd_->setVisible(!at_keyboard);
    turn_page_->setVisible(at_keyboard);
    set_offers(race_offers(now));
    if (at_keyboard) {
        const dice::RaceView::Racer& racer = now.racers.at(*now.at_keyboard);
        avatar_->redraw([avatar = racer.avatar](QPainter& painter, const QRectF& box) {
            const party::Guest guest{.name = {}, .avatar = avatar.value_or(0)};
            draw_avatar(painter, box, avatar ? &guest : nullptr);
        });
        racer_->set_text(racer_name(now, *now.at_keyboard));
        turn_.present(*racer.round, decisions_for(game_, *racer.round), DiceFelt::Use::decide);
    } else {
        wall_->present(now);
    }
    dice_->present({.dice = now.dice, .waiting = is_deciding(now)},
                   now.phase == Phase::ready ? DiceFelt::Use::roll : DiceFelt::Use::none);
    heat_->set_text(tr("Heat %1 of %2").arg(now.heat).arg(now.heats) +
                    (now.throws > 0 ? " · " + tr("Throw %1").arg(now.throws) : QString()));
    status_->set_text(race_status(now));

    next_->set_look(now.phase == Phase::secret && !now.paused ? Button::wood : Button::brass);

    set_live(!now.paused && now.phase < Phase::heat_over && now.throws > 0);
    show_time(now);
}

void RaceScreen::show_time(const dice::RaceView& now) {

    if (std::exchange(seconds_shown_, now.seconds_left) == now.seconds_left) {
        return;
    }
    const QString seconds = now.seconds_left ? QString::number(*now.seconds_left) : QString();
    clock_->set_text(seconds);
    own_clock_->set_text(seconds);
    if (const int left = now.seconds_left.value_or(0); is_deciding(now) && left > 0 && left <= 3) {
        app().speaker.play({Tune::last_seconds, 10 - left});
    }
}

std::vector<PhoneSeat> RaceScreen::phone_seats() const {
    const dice::RaceView now = view();
    std::vector<PhoneSeat> seats(now.racers.size());
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
        seats[seat] = {racer_name(now, seat), theme::walnut};
    }
    return seats;
}

PhoneView RaceScreen::phone_view(party::GuestId guest, std::size_t seat,
                                 const QSet<std::size_t>& /*with_phones*/) {
    return racer_phone_view(game_, table_.view(guest), seat,
                            [this, guest](const dice::Action& decision) { table_.send(decision, guest); });
}

} // namespace parlour::ui
