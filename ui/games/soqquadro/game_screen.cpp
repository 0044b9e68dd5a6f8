#include "ui/games/soqquadro/game_screen.hpp"

#include "ui/games/soqquadro/phone_views.hpp"
#include "ui/games/soqquadro/players_sheet.hpp"
#include "ui/games/soqquadro/sounds.hpp"
#include "ui/games/soqquadro/words.hpp"
#include "ui/input/keyboard.hpp"
#include "ui/kit/question_sheet.hpp"
#include "ui/party/options_sheet.hpp"

namespace parlour::ui::soqquadro {

using party::GuestId;

GameScreen::GameScreen(App& app, const Record& record)
    : PartyScreen(app), table_(app.party.open_as<rules::Table>(record)),
      context_{app,
               {view().starting_seats, KeyMap(app.party, rules::Rules::name)},
               [this](const rules::Command& command) { send(GuestId::nobody, command); },
               [this] { seating_changed(); }},
      path_(new Scorepath(view())), search_(new SearchScene(context_)),
      challenge_(new ChallengeScene(context_)), audit_(new AuditScene(context_)),
      podium_(new PodiumScene(
          context_, [this] { this->app().go.is_party_night() ? this->app().go.leave_game() : rematch(); })),
      pause_(new PauseScene(
          context_,
          {players_link(), link(tr("End the search"), Qt::Key_F6, [this] { ask_to_end(); }), phones_link()})),
      pause_button_(link(tr("Pause"), shortcut::next, context_.sends(rules::command::Pause{true}))),
      players_button_(players_link()) {
    ticker_.setInterval(50);
    ticker_.callOnTimeout(this, context_.sends(rules::command::Tick{}));
    second_thoughts_.setSingleShot(true);
    second_thoughts_.setTimerType(Qt::PreciseTimer);
    second_thoughts_.callOnTimeout(this, [this] { present(this->app().speed()); });

    lay_under_bar(
        back_link(), "Soqquadro",
        {stack({Box(pause_button_).kept(), Box(players_button_).kept()}),
         link(tr("Options"), shortcut::settings,
              [this] { open<OptionsSheet>(OptionsSheet::with_setup_page(this->app(), table_->record())); }),
         link(tr("Rules"), shortcut::rules, [this] { open<RulebookSheet>(rulebook()); })},
        column({Box(path_).tall(104), stack({search_, challenge_, audit_, podium_, pause_}).fill()}));
    record.actions.empty() && !view().paused ? app.speaker.play(Tune::go) : app.speaker.wake();
    app.party.save(*table_);
    present(Speed::instant);
}

Button* GameScreen::players_link() {
    return link(tr("Players"), Qt::Key_F5,
                [this] { open<PlayersSheet>(context_, *table_, [this] { ask_to_end(); }); });
}

void GameScreen::ask_to_end() {
    const Callback end = [this] {
        close_sheets();
        send(GuestId::nobody, rules::command::EndSearch{});
    };
    open_over<QuestionSheet>(
        tr("End the search?"),
        tr("What has been found so far is judged, and the game is scored. This cannot be taken back."),
        QuestionSheet::Answers{{tr("Not yet"), shortcut::back, [this] { close_sheet(); }},
                               {tr("End it and score"), shortcut::next, end}});
}

void GameScreen::leave() {
    send(GuestId::nobody, rules::command::Pause{true});
    app().speaker.hush();
    ticker_.stop();
    second_thoughts_.stop();
}

bool GameScreen::take_key(const QKeyEvent& event) {
    if (event.key() == shortcut::phones) {
        app().phones.show_lobby();
        return true;
    }
    const std::optional<Press> press = context_.keys.at(keyboard::place_of(event));
    // Runners are still arriving at the audit's opening. Later, letters belong to the buttons.
    const TableView now = view();
    if (!press || press->seat >= now.seats.size() || now.seats[press->seat].left ||
        now.scene == TableView::Scene::podium || now.audit.kind != rules::AuditStep::opening) {
        return false;
    }
    send(GuestId::nobody, *press);
    return true;
}

void GameScreen::send(GuestId guest, const rules::Command& command) {
    const TableView before = view();
    const rules::Reply reply = table_->take(guest, command, app().party.now());
    const TableView now = view();
    for (const rules::Cue cue : reply.cues) {
        sound_cue(app().speaker, cue, now);
    }
    if (reply.changed) {
        if (const std::optional<Sound> sound = sound_of(command, before, now)) {
            app().speaker.play(*sound);
        }
        app().party.save(*table_);
        present(app().speed());
    } else if (now.sand_running) {
        challenge_->present(now);
    }
    const auto* press = std::get_if<Press>(&command);
    if (press != nullptr && press->key <= Key::red && reply.changed) {
        second_thoughts_.start(rules::Table::time_to_put_back + std::chrono::milliseconds(50));
    }
    if (guest == GuestId::nobody && reply.objection.index() != 0) {
        app().speaker.play(Tune::refusal);
        object(press == nullptr ? 0 : press->seat, reply, now);
    }
}

void GameScreen::object(rules::SeatId seat, const rules::Reply& reply, const TableView& now) {
    if (const auto* hindrance = std::get_if<rules::Hindrance>(&reply.objection)) {
        search_->object(seat, excuse(*hindrance, now.seats[seat]));
        return;
    }
    const QString name = name_of(now.seats[seat].player);
    switch (std::get<rules::Excuse>(reply.objection)) {
    case rules::Excuse::paused:
        pause_->object(tr("%1: that did not count, as the game is paused.").arg(name));
        break;
    case rules::Excuse::search_stopped:
        challenge_->object(
            tr("%1: that did not count, as the search has stopped. Press again when it resumes.").arg(name));
        break;
    case rules::Excuse::not_a_claim:
        challenge_->object(tr("%1: to claim, press %2.").arg(name, context_.keys.legend({seat, Key::found})));
        break;
    case rules::Excuse::too_late_to_put_back:
        search_->object(seat, tr("Too late to put it back. Discard it?"));
        break;
    case rules::Excuse::too_many_actions:
        notify(tr("This round has reached the limit of 100,000 actions. Start a new one under Options."));
    }
}

void GameScreen::rematch() {
    const Record again = table_->rematch(fresh_seed(), rules::BannedCards(app().party.preferences()));
    try {
        Session<rules::Rules>::open(again);
    } catch (const Fault&) {
        // Too many cards have been struck out. The set-up page says so, and can bring them back.
        app().go.start_anew(rules::Rules::name);
        return;
    }
    app().go.resume(again);
}

void GameScreen::present(Speed speed) {
    app().phones.refresh();
    const TableView now = view();
    const std::array<Scene*, 6> scenes{search_, challenge_, challenge_, challenge_, audit_, podium_};
    Scene* current = now.paused ? pause_ : scenes.at(static_cast<std::size_t>(now.scene));
    for (Scene* scene : scenes) {
        scene->setVisible(scene == current);
    }
    pause_->setVisible(now.paused);
    current->present(now);
    if (auto* players = dynamic_cast<PlayersSheet*>(sheet())) {
        players->present();
    }
    const bool space_pauses = now.can_pause() && now.claims.empty();
    pause_button_->setVisible(!now.paused && space_pauses);
    players_button_->setVisible(!now.paused && !space_pauses && !now.search_over);
    path_->present(now, speed);
    now.sand_running ? ticker_.start() : ticker_.stop();
    set_live(!now.paused && now.scene != TableView::Scene::podium);
}

void GameScreen::seating_changed() {
    app().party.save(*table_);
    present(app().speed());
}

std::vector<PhoneSeat> GameScreen::phone_seats() const {
    std::vector<rules::Player> players;
    std::ranges::transform(view().all_seats(), std::back_inserter(players), &rules::SeatView::player);
    return seats_for_phones(players, table_->open_seating());
}

PhoneView GameScreen::phone_view(GuestId guest, std::size_t seat, const QSet<std::size_t>& /*with_phones*/) {
    return view_for_phone(view(guest), seat, [this, guest, seat](Key key) { send(guest, Press{seat, key}); });
}

} // namespace parlour::ui::soqquadro
