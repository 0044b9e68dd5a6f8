#include "ui/dice/race/race_screen.hpp"

#include "ui/dice/race/racer_phone.hpp"
#include "ui/dice/solo_options.hpp"
#include "ui/kit/button.hpp"
#include "ui/party/guest_chip.hpp"
#include "ui/party/guest_picker.hpp"

#include <algorithm>

namespace parlour::ui {
namespace {

namespace racing = party::race_command;
using Step = party::RaceView::Phase;
constexpr party::GuestId the_laptop = party::GuestId::nobody;

bool is_deciding(const party::RaceView& view) {
    return view.phase == Step::secret || view.phase == Step::open;
}

} // namespace

RaceScreen::RaceScreen(App& app, const SoloGame& game, const Record& record)
    : PartyScreen(app), game_(game), table_(app.party.open_as<party::RaceTable>(record)),
      next_(new Button(Button::brass, {}, shortcut::next, [this] { next(); })), wall_(new RacerWall(game)),
      turn_(new KeyboardTurn(app, game,
                             [this](const dice::Action& decision) { decide_at_keyboard(decision); })),
      countdown_(link({}, Qt::Key_C, [this] { change_countdown(); })),
      latecomer_(link(tr("Latecomer"), Qt::Key_G, [this] { ask_for_latecomer(); })),
      pause_(link(tr("Pause"), Qt::Key_P, [this] { send(the_laptop, racing::Pause{}); })),
      guard_([this] { next_->setOpacity(1); }) {
    clock_->keep_quiet();
    ticker_.setInterval(250);
    ticker_.callOnTimeout(this, [this] { send(the_laptop, racing::Tick{}); });
    connect(dice_, &DiceFelt::chosen, this, [this] { next(); });

    const Box words = row({column({heat_, Box(status_).fill()}).spaced(0).fill(), clock_}).fill();
    const Box button = Box(next_).at_least(290, 74).aligned(Qt::AlignVCenter);
    const Box head =
        by_width(row({Box(dice_).wide(430), words, button}).spaced(18).tall(150),
                 column({Box(dice_).tall(170), row({words, button}).tall(130)}), 1100 * text_scale());
    crowd_->lay(column({head, Box(wall_).fill()}).spaced(16));
    const Callback rules = [this] {
        Rulebook pages = this->app().game(game_.name).rulebook();
        open<RulebookSheet>(Rulebook{race_page(game_), pages.front()});
    };
    lay_under_bar(back_link(), race_title(game),
                  {Box(pause_).kept(), latecomer_, countdown_, phones_link(),
                   link(tr("Rules"), shortcut::rules, rules)},
                  stack({crowd_, turn_, effects_, confetti_}));

    app.speaker.wake();
    table_->take(the_laptop, racing::Attend{app.phones.online()}, app.party.now());
    app.party.save(*table_);
    lay_out_heat();
    present();
}

void RaceScreen::leave() {
    ticker_.stop();
    motion_.finish();
}

void RaceScreen::lay_out_heat() {
    const std::optional<TourStage> stage = stage_of(game_, {.stage = table_->stage()});
    dye_felt(stage ? std::optional(stage->hue) : std::nullopt);
    turn_->board().dress(stage ? std::optional(stage->wood) : std::nullopt, {});
    for (DiceFelt* dice : {dice_, turn_->board().dice()}) {
        dice->set_look(game_.words.dice(*view().racers.front().round));
    }
    confetti_->sweep_up();
}

void RaceScreen::send(party::GuestId guest, const party::RaceCommand& command) {
    const party::RaceView before = view();
    if (!table_->take(guest, command, app().party.now())) {
        show_time(view());
        return;
    }
    app().party.save(*table_);
    app().phones.refresh();
    animate(before, view(), command);
}

void RaceScreen::animate(const party::RaceView& before, const party::RaceView& after,
                         const party::RaceCommand& command) {
    // Only the phases of `before` still hold: its rounds may be gone.
    const bool thrown = after.heat == before.heat && after.throws > before.throws;
    const bool revealed = !is_deciding(after) && (thrown || is_deciding(before));
    const auto* decided = std::get_if<racing::Decide>(&command);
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
        turn_->board().dice()->animate(
            decided->decision, after.racers.at(*after.at_keyboard).round->standing().tray, false, motion_);
    } else if (decided != nullptr && !revealed) {
        app().speaker.play(Tune::token);
    }
    if (revealed) {
        // A breath before the reveal, in which the phones are sent theirs.
        motion_.wait(duration::hop);
    }
    motion_.then([this] { present(); });
    if (revealed) {
        const bool over = after.phase >= Step::heat_over;
        const bool feted =
            after.phase == Step::over ||
            (over && std::ranges::any_of(after.racers, [](const auto& racer) {
                 return racer.round != nullptr && racer.round->standing().result == dice::Result::won;
             }));
        motion_.then([this, over, feted] {
            app().speaker.play(feted ? Tune::fanfare : (over ? Tune::sigh : Tune::reveal));
            if (feted) {
                confetti_->burst(app().speed());
            }
            if (over) {
                next_->setOpacity(0.45);
                guard_.hold();
            }
        });
        wall_->cheer(after, motion_, *effects_);
        motion_.then([this] { present(); });
    }
    motion_.play(app().speed());
}

void RaceScreen::next() {
    const bool was_over = view().phase >= Step::heat_over;
    const bool was_moving = motion_.busy();
    motion_.finish();
    // A press that hurries the dice must not also take the phones' time, or pass over a result.
    if ((was_moving && (was_over || is_deciding(view()))) || guard_.swallows_press()) {
        return;
    }
    if (view().phase != Step::over) {
        send(the_laptop, racing::Next{});
    } else if (app().go.is_party_night()) {
        app().go.leave_game();
    } else {
        app().go.resume(table_->rematch(fresh_seed()));
    }
}

void RaceScreen::decide_at_keyboard(const dice::Action& decision) {
    motion_.finish();
    send(the_laptop, racing::Decide{decision});
    if (!motion_.busy()) {
        present();
    }
}

void RaceScreen::ask_for_latecomer() {
    open<GuestPicker>(tr("Who joins the race?"), the_laptop,
                      [this](const std::vector<party::GuestId>& guests) {
                          for (const party::GuestId guest : guests) {
                              add_seat(guest);
                          }
                      });
}

void RaceScreen::add_seat(party::GuestId guest) {
    phones_changed();
    send(the_laptop, racing::Join{guest});
    if (app().go.is_party_night()) {
        app().party.change_evening([guest](party::Evening& evening) { evening.welcome(guest); });
    }
}

void RaceScreen::change_countdown() {
    const auto* const longer = std::ranges::upper_bound(countdowns, view().countdown);
    send(the_laptop, racing::SetCountdown{longer == countdowns.end() ? 0 : *longer});
}

bool RaceScreen::take_key(const QKeyEvent& event) {
    if (event.key() != shortcut::next && event.key() != shortcut::enter && event.key() != Qt::Key_Enter) {
        motion_.finish();
    }
    return turn_->isVisible() && turn_->board().take_key(event.key());
}

void RaceScreen::covered() {
    motion_.finish();
    if (view().throws > 0) {
        send(the_laptop, racing::Pause{});
    }
}

void RaceScreen::present() {
    const party::RaceView now = view();
    const bool at_keyboard = now.at_keyboard && !now.paused;
    crowd_->setVisible(!at_keyboard);
    turn_->setVisible(at_keyboard);
    if (at_keyboard) {
        turn_->present(*table_, now);
    } else {
        wall_->present(*table_, now);
    }
    dice_->present({.dice = now.dice, .waiting = is_deciding(now)},
                   now.phase == Step::ready ? DiceFelt::Use::roll : DiceFelt::Use::none);
    heat_->set_text(tr("Heat %1 of %2").arg(now.heat).arg(now.heats) +
                    (now.throws > 0 ? " · " + tr("Throw %1").arg(now.throws) : QString()));
    status_->set_text(race_status(*table_, now));
    next_->set_text(race_next_step(now, app().go.is_party_night()));
    next_->set_look(now.phase == Step::secret && !now.paused ? Button::wood : Button::brass);
    countdown_->set_text(countdown_words(now.countdown));
    latecomer_->setVisible(now.can_join);
    pause_->setVisible(now.seconds_left.has_value());
    set_live(!now.paused && now.phase < Step::heat_over && now.throws > 0);
    show_time(now);
}

void RaceScreen::show_time(const party::RaceView& now) {
    if (!now.seconds_left) {
        ticker_.stop();
    } else if (!ticker_.isActive()) {
        ticker_.start();
    }
    if (std::exchange(seconds_shown_, now.seconds_left) == now.seconds_left) {
        return;
    }
    const QString seconds = now.seconds_left ? QString::number(*now.seconds_left) : QString();
    clock_->set_text(seconds);
    turn_->show_time(seconds);
    app().phones.refresh();
    if (const int left = now.seconds_left.value_or(0); is_deciding(now) && left > 0 && left <= 3) {
        app().speaker.play({Tune::last_seconds, 10 - left});
    }
}

std::vector<PhoneSeat> RaceScreen::phone_seats() const {
    const party::RaceView now = view();
    std::vector<PhoneSeat> seats(now.racers.size());
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
        seats[seat] = {racer_name(*table_, now, seat), theme::walnut};
    }
    return seats;
}

PhoneView RaceScreen::phone_view(party::GuestId guest, std::size_t seat,
                                 const QSet<std::size_t>& /*with_phones*/) {
    return racer_phone_view(
        game_, *table_, table_->view(guest, app().party.now()), seat,
        [this, guest](const dice::Action& decision) { send(guest, racing::Decide{decision}); });
}

void RaceScreen::seating_changed() {
    app().party.save(*table_);
    phones_changed();
    if (!motion_.busy()) {
        present();
    }
}

void RaceScreen::phones_changed() {
    send(the_laptop, racing::Attend{app().phones.online()});
}

} // namespace parlour::ui
