#include "ui/games/soqquadro/game_screen.hpp"

#include "ui/games/soqquadro/audit_phone.hpp"
#include "ui/games/soqquadro/phone_views.hpp"
#include "ui/games/soqquadro/players_sheet.hpp"
#include "ui/games/soqquadro/sounds.hpp"
#include "ui/games/soqquadro/words.hpp"
#include "ui/input/keyboard.hpp"
#include "ui/party/end_question.hpp"
#include "ui/party/options_sheet.hpp"

namespace parlour::ui::soqquadro {

using party::GuestId;

GameScreen::GameScreen(App& app)
    : PartyScreen(app), table_(app.host.watch<rules::Table>()),
      context_{*this, {shown_.starting_seats, KeyMap(app.party, rules::Rules::name)}},
      path_(new Scorepath(shown_)), search_(new SearchScene(context_)),
      challenge_(new ChallengeScene(context_)), audit_(new AuditScene(context_)),
      podium_(new PodiumScene(context_)),
      pause_(new PauseScene(context_, {offer_button(Button::on_felt, "players while paused"),
                                       offer_button(Button::on_felt, "end"), phones_link()})) {
    lay_under_bar(
        back_link(), "Soqquadro",
        {stack({Box(offer_button(Button::on_felt, "pause")).kept(),
                Box(offer_button(Button::on_felt, "players")).kept()}),
         link(tr("Options"), shortcut::settings,
              [this] { open<OptionsSheet>(OptionsSheet::with_setup_page(this->app(), table_->record())); }),
         rules_link(rulebook)},
        column({Box(path_).tall(104), stack({search_, challenge_, audit_, podium_, pause_}).fill()}));
    const party::Progress progress = table_->progress();
    !progress.unfinished && !progress.closed && !shown_.paused ? app.speaker.play(Tune::go)
                                                               : app.speaker.wake();
    if (progress.closed) {
        app.host.hold_presses();
    }
    present(Speed::instant);
}

void GameScreen::ask_to_end() {
    ask_before_ending(
        *this, tr("End the search?"),
        tr("What has been found so far is judged, and the game is scored. This cannot be taken back."),
        [this] { table_.send(rules::command::EndSearch{}); });
}

bool GameScreen::take_key(const QKeyEvent& event) {
    if (event.key() == shortcut::phones) {
        app().phones.show_lobby();
        return true;
    }
    return PartyScreen::take_key(event);
}

bool GameScreen::follow(const party::Change& change) {
    const auto* step = std::any_cast<rules::Table::Step>(&change.step);
    const TableView before = std::exchange(shown_, table_.view());
    if (before.winners.empty() && !shown_.winners.empty()) {
        app().host.hold_presses();
    }
    if (step == nullptr || change.made) {
        present(app().speed());
    } else if (shown_.sand_running) {
        challenge_->present(shown_);
    }
    if (step == nullptr) {
        return true;
    }
    for (const rules::Cue cue : step->reply.cues) {
        sound_cue(app().speaker, cue, shown_);
    }
    if (const std::optional<Sound> sound = sound_of(step->command, before, shown_);
        sound && change.made && !std::holds_alternative<party::Tick>(step->command)) {
        app().speaker.play(*sound);
    }
    if (step->guest == GuestId::nobody && step->reply.objection.index() != 0) {
        const auto* press = std::get_if<Press>(&step->command);
        app().speaker.play(Tune::refusal);
        object(press == nullptr ? 0 : press->seat, step->reply, shown_);
    }
    return true;
}

void GameScreen::object(rules::SeatId seat, const rules::Reply& reply, const TableView& now) {
    const Speaking own(to_qt(now.seats[seat].player.language));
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

void GameScreen::present(Speed speed) {
    const TableView& now = shown_;
    Offers all = laptop_offers(now, context_.keys, app().host, sender(GuestId::nobody));
    // In the pause button's place, while a challenge waits for Space.
    all.add(
        now.paused ? "players while paused" : "players", tr("Players"), key::players,
        [this] { open<PlayersSheet>(table_, [this] { ask_to_end(); }); },
        all.find("pause") == nullptr && !now.search_over);
    all.add(
        "end", tr("End the search"), key::end_search, [this] { ask_to_end(); },
        now.offers.has(rules::command::EndSearch{}));
    set_offers(all);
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

    path_->present(now, speed);

    set_live(!now.paused && now.scene != TableView::Scene::podium);
}

std::vector<PhoneSeat> GameScreen::phone_seats() const {
    std::vector<rules::Player> players;
    std::ranges::transform(shown_.all_seats(), std::back_inserter(players), &rules::SeatView::player);
    return seats_for_phones(players);
}

QString GameScreen::language_of(GuestId guest) const {
    const party::Roster& roster = context_.roster();
    const rules::SeatId seat = table_->played_seating().seat_of(guest).value_or(rules::most_seats);
    const auto has_own = [&](GuestId sitter) { return !roster.needs_of(sitter).language.empty(); };
    // A seat's language may be just one partner's.
    return seat >= shown_.seats.size() || std::ranges::any_of(shown_.seats[seat].guests, has_own)
               ? QString()
               : to_qt(shown_.seats[seat].player.language);
}

PhoneView GameScreen::phone_view(GuestId guest, std::size_t /*seat*/) {
    const Speaking own(language_of(guest));
    if (shown_.scene == TableView::Scene::audit && shown_.audit.kind != rules::AuditStep::opening &&
        table_->is_playing(guest)) {
        return audit_for_phone(table_.view(guest), context_.roster(), guest, sender(guest));
    }
    // One who has sat down only for the next game has no seat in this one.
    PhoneView view =
        view_for_phone(table_.view(guest),
                       table_->played_seating().seat_of(guest).value_or(rules::most_seats), sender(guest));
    if (!table_->is_playing(guest) && table_->can_join()) {
        view.rows = {
            {PhoneView::Row::large,
             {{"return", QObject::tr("Join again"), [&host = app().host, guest] { host.join(guest); }}}}};
    }
    return view;
}

} // namespace parlour::ui::soqquadro
