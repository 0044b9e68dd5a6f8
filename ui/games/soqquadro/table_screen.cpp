#include "ui/games/soqquadro/table_screen.hpp"

#include "ui/games/soqquadro/phone_views.hpp"
#include "ui/games/soqquadro/words.hpp"
#include "ui/table/keyboard.hpp"
#include "ui/table/options_sheet.hpp"
#include <QKeyEvent>

namespace parlour::ui::soqquadro {

TableScreen::TableScreen(Host& host, const Record& record)
    : Screen(host), game_(Game::open(record)), notes_(record.table),
      keys_(game_.setup().players.size(), KeyMap(host.settings(), rules::Rules::name)),
      stage_{host,
             game_,
             keys_,
             notes_,
             [this](const auto& action) { commit(action); },
             [this] { this->host().autosave(this->record()); }},
      last_presses_(game_.setup().players.size()), path_(new Scorepath(root(), game_.setup())),
      search_(new SearchScene(root(), stage_, [this](SeatPress clicked) { press(clicked); })),
      challenge_(new ChallengeScene(root(), stage_, [this] { set_paused(true); })),
      audit_(new AuditScene(root(), stage_)), podium_(new PodiumScene(root(), stage_)) {
    add_pause_card();
    pause_button_ =
        add_bar(
            "Soqquadro",
            {{tr("Pause"), Qt::Key_Space, [this] { set_paused(true); }},
             {tr("Options"), Qt::Key_F2,
              [this] { open<OptionsSheet>(OptionsSheet::with_setup_page(this->host(), this->record())); }},
             {tr("Rules"), Qt::Key_F1, [this] { open<RulebookSheet>(rulebook()); }}})
            .first();
    paused_ = !game_.actions().empty() && can_pause();
    game_.actions().empty() ? host.speaker().play(Tune::go) : host.speaker().wake();
    stage_.save();
    present(Speed::instant);
}

void TableScreen::add_pause_card() {
    pause_card_ = new Drawing(root(), scene_area, [](QPainter& painter, const QRectF& box) {
        draw_well(painter, box, 22);
        draw_art(painter, "soqquadro/art/house", square_at({box.center().x(), 120}, 170));
    });
    new Label(pause_card_, {100, 206, 1032, 130}, tr("Paused"), {110, theme::chalk, true});
    pause_remark_ = new Label(pause_card_, {100, 340, 1032, 110}, {}, {32, theme::on_felt});
    new Button(pause_card_, {406, 466, 420, 88}, Button::brass, tr("Carry on"), Qt::Key_Space,
               [this] { set_paused(false); });

    new Button(pause_card_, {960, 484, 240, 52}, Button::on_felt, phones_link().text, phones_link().key,
               phones_link().action);
    if (const QString area = isolated(to_qt(value_or(notes_, "area", std::string())).left(120));
        !area.isEmpty()) {
        pause_remark_->set_text(tr("Playing area: %1").arg(area));
        new Label(root(), {350, 12, 290, 48}, pause_remark_->caption(), {18, theme::on_felt, false, left});
    }
}

Record TableScreen::record() {
    challenge_->take_notes();
    Record record = game_.record();
    record.table = notes_;
    return record;
}

void TableScreen::leave() {
    challenge_->run_sand(false);
    host().speaker().hush();
    stage_.save();
}

bool TableScreen::take_key(const QKeyEvent& event) {
    if (event.key() == phones_link().key) {
        host().show_phones();
        return true;
    }
    const std::optional<SeatPress> own = keys_.at(keyboard::place_of(event));
    if (!own) {
        std::ranges::fill(last_presses_, LastPress());
    }
    return own && press(*own);
}

bool TableScreen::press(SeatPress press) {
    if (paused_) {
        pause_remark_->set_text(tr("%1: that did not count, as the game is paused.")
                                    .arg(name_of(game_.setup().players[press.seat])));
        return true;
    }
    LastPress& last = last_presses_[press.seat];
    if (last.command == press.command && last.age.isValid() && !last.age.hasExpired(duration::bounce)) {
        return true;
    }
    const bool taken = current_scene()->take(press);
    if (taken) {
        last.command = press.command;
        last.age.start();
    }
    return taken;
}

void TableScreen::commit(const std::optional<rules::Action>& action) {
    if (const Refusal why = action ? game_.refusal(*action) : Refusal()) {
        notify(tr("That did not count: %1.").arg(to_qt(*why)));
        return;
    }
    // After a challenge, its outcome is shown first and sounds the alarm itself.
    const bool searching = current_scene() == search_;
    if (action && !game_.act(*action).empty() && searching) {
        host().speaker().play(Tune::alarm);
    }
    stage_.save();
    present(host().settings().speed());
}

Scene* TableScreen::current_scene() const {
    if (challenge_->wants_table()) {
        return challenge_;
    }
    if (game_.state().phase == rules::Phase::search) {
        return search_;
    }
    return game_.over() ? static_cast<Scene*>(podium_) : audit_;
}

bool TableScreen::can_pause() const {
    return current_scene() == search_ || game_.state().phase == rules::Phase::challenge;
}

void TableScreen::set_paused(bool paused) {
    paused_ = paused && can_pause();
    present(host().settings().speed());
    stage_.save();
}

void TableScreen::present(Speed speed) {
    host().refresh_phones();
    Scene* current = current_scene();
    for (Scene* scene : std::array<Scene*, 4>{search_, challenge_, audit_, podium_}) {
        scene->setVisible(scene == current && !paused_);
    }
    current->present();
    challenge_->run_sand(!paused_);
    pause_card_->setVisible(paused_);
    pause_button_->setVisible(!paused_ &&
                              (current == search_ || (current == challenge_ && challenge_->racing())));

    std::vector<int> pawns;
    for (const rules::Seat& seat : game_.state().seats) {
        pawns.push_back(seat.pawn);
    }
    path_->present(game_.state().phase == rules::Phase::audit ? audit_->pawns() : pawns,
                   game_.state().challenges, speed);

    set_live(!game_.over() && !paused_);
}

std::vector<PhoneSeat> TableScreen::phone_seats() const {
    return seats_for_phones(game_.setup().players);
}

PhoneView TableScreen::phone_view(std::size_t seat, const QSet<QString>& /*taken*/) {
    PhoneView view =
        paused_ ? PhoneView{.moment = "paused", .message = tr("Paused")} : current_scene()->phone_view(seat);
    view.standings = standings_for_phones(game_);
    return view;
}

} // namespace parlour::ui::soqquadro
