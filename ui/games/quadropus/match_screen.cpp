#include "ui/games/quadropus/match_screen.hpp"

#include "ui/games/quadropus/habits_sheet.hpp"
#include "ui/games/quadropus/phone_hands.hpp"
#include "ui/games/quadropus/words.hpp"
#include "ui/input/keyboard.hpp"
#include "ui/party/options_sheet.hpp"

namespace parlour::ui::quadropus {
namespace {

using party::GuestId;
using Step = TableView::Step;

Item* stance_card() {
    return new Panel(card_ground(20),
                     column({Box(new Drawing(art("quadropus/art/stance"))).fill(),
                             new Label(MatchScreen::tr("In each team, one stands in front and shows the "
                                                       "upper hands. The other reaches round with "
                                                       "the lower ones. Right and left are your own."),
                                       {23})})
                         .padded(18, 12));
}

} // namespace

MatchScreen::MatchScreen(App& app, const Record& record)
    : PartyScreen(app), table_(app.party.open_as<rules::Table>(record)), way_(view().way),
      stance_(stance_card()), message_(new Label({}, {25, theme::chalk, true})),
      verdict_(new Label({}, {60, theme::chalk, true})),
      next_(new Button(Button::brass, {}, shortcut::next, [this] { next(GuestId::nobody); })),
      habits_(new Button(Button::wood, tr("Your habits"), Qt::Key_H, [this] { open<HabitsSheet>(view()); })),
      new_game_(new Button(Button::wood, tr("New game"), Qt::Key_N,
                           [&app] { app.go.start_anew(rules::Rules::name); })),
      take_back_(link(tr("Take back"), shortcut::erase, [this] { take_back(); })), confetti_(new Confetti) {
    for (const Team team : rules::both_teams) {
        const std::string keys =
            KeyMap(app.party, rules::Rules::name).moved(usual_team_keys.at(static_cast<std::size_t>(team)));
        const TeamPanel::Press pressed = [this, team](std::size_t key) { press(team, key); };
        panels_[team] = new TeamPanel(team, keys, pressed);
        pickers_[team] = new SwapPicker(team, keys, pressed);
    }
    arena_ = new Arena(view().setup, app.speaker, stance_, pickers_);
    const Box buttons = flow({Box(habits_->sized(23)).aligned(Qt::AlignVCenter),
                              Box(next_).grow().at_least(0, 72).at_most(380),
                              Box(new_game_->sized(23)).aligned(Qt::AlignVCenter)})
                            .spaced(20);
    const Box middle = column({stack({message_, verdict_}).fill(), buttons}).spaced(6);
    const Box red = Box(panels_.red).fill(3).at_most(620);
    const Box green = Box(panels_.green).fill(3).at_most(620);
    const Box controls = by_width(
        row({red, middle.fill(2).at_least(296 * text_scale()), green}).tall(236 * text_scale()),
        column({row({red, green}).tall(250 * text_scale()), middle.grow().at_least(0, 150 * text_scale())}));
    lay(next_);
    lay_under_bar(
        back_link(), "Quadropus",
        {way_ == Way::referee ? Box(take_back_).kept() : Box(take_back_),
         way_ == Way::referee ? Box(nullptr) : phones_link(),
         link(tr("Options"), shortcut::settings,
              [this] { open<OptionsSheet>(OptionsSheet::with_setup_page(this->app(), table_->record())); }),
         link(tr("Rules"), shortcut::rules, [this] { open<RulebookSheet>(rulebook()); })},
        stack({column({Box(arena_).fill(), controls}).spaced(10), confetti_}));
    app.speaker.wake();
    app.party.save(*table_);
    present();
}

bool MatchScreen::take_key(const QKeyEvent& event) {
    const char place = keyboard::place_of(event);
    const auto* team = std::ranges::find_if(
        rules::both_teams, [&](Team side) { return panels_[side]->keys().find(place) != std::string::npos; });
    if (team == rules::both_teams.end() || table_->progress().closed) {
        return false;
    }
    press(*team, panels_[*team]->keys().find(place));
    return true;
}

void MatchScreen::press(Team team, std::size_t key) {
    // A key meant for the step that is being revealed must not land on the next one.
    if (motion_.busy() && !counting_) {
        return;
    }
    motion_.finish();
    if (view().tied) {
        tie_hold_ = {};
        send(GuestId::nobody, key == keep_key ? rules::Command(rules::command::ChooseSwap{team, 0})
                                              : rules::command::PickHand{team, key});
    } else if (key == undo_key) {
        send(GuestId::nobody, rules::command::Erase{team});
    } else {
        send(GuestId::nobody, rules::command::Choose{team, rules::all_symbols.at(key)});
    }
}

void MatchScreen::next(GuestId guest) {
    if (motion_.busy()) {
        motion_.finish();
    } else if (view().step == Step::choose && !tie_hold_.hasExpired()) {
        tie_hold_ = std::max(tie_hold_, QDeadlineTimer(duration::flurry_gap));
    } else if (!table_->progress().closed) {
        send(guest, rules::command::Next{});
    } else if (!guard_.swallows_press()) {
        app().go.is_party_night() ? app().go.leave_game() : app().go.resume(table_->rematch(fresh_seed()));
    }
}

void MatchScreen::take_back() {
    motion_.finish();
    confetti_->sweep_up();
    send(GuestId::nobody, rules::command::TakeBack{});
}

void MatchScreen::send(GuestId guest, const rules::Command& command) {
    const std::size_t actions = view().actions;
    const rules::Reply reply = table_->take(guest, command, app().party.now());
    if (view().actions != actions) {
        app().party.save(*table_);
    }
    if (!reply.events.empty()) {
        reveal(reply.events);
    } else if (reply.count_down) {
        count_aloud();
    } else {
        // A refusal too: it may have named the team that holds up the reveal.
        present();
    }
}

void MatchScreen::count_aloud() {
    present();
    message_->set_text({});
    arena_->count_down(motion_, duration::spoken_beat, view().tied ? tr("Swap!") : tr("Show!"), false);
    counting_ = true;
    motion_.then([this] {
        counting_ = false;
        present();
    });
    next_->set_text(tr("Skip"));
    next_->setEnabled(true);
    // Real arms need the same rhythm at any animation speed.
    motion_.play(Speed::normal);
}

void MatchScreen::reveal(const rules::Rules::Events& events) {
    for (const Team team : rules::both_teams) {
        pickers_[team]->hide();
    }
    app().phones.refresh();
    message_->set_text({});
    next_->set_text(tr("Skip"));
    if (const auto* revealed = std::get_if<rules::Revealed>(&events.front())) {
        if (way_ != Way::referee) {
            arena_->count_down(motion_, duration::flight, tr("Show!"), true);
        }
        arena_->reveal(motion_, revealed->hands);
    } else {
        arena_->cross_over(motion_, view().rounds->back());
    }
    motion_.then([this] {
        present();
        celebrate();
    });
    motion_.play(app().speed());
}

void MatchScreen::celebrate() {
    const TableView now = view();
    if (!now.winner) {
        tie_hold_.setRemainingTime(now.tied ? duration::ending_hold : 0);
        app().speaker.play(now.tied ? Tune::tie : Tune::score);
        return;
    }
    guard_.hold();
    const bool computer_won = now.sides[*now.winner].computer;
    app().speaker.play(computer_won ? Tune::sigh : Tune::fanfare);
    if (!computer_won) {
        confetti_->burst(app().speed());
    }
}

void MatchScreen::present() {
    app().phones.refresh();
    const TableView now = view();
    const bool over = now.step == Step::over;
    const bool showing_result = over || now.step == Step::result;
    if (showing_result) {
        arena_->show_meeting(
            {now.rounds->back().final_hands(Team::red), now.rounds->back().final_hands(Team::green)}, false);
    } else if (now.tied) {
        arena_->show_meeting(*now.tied, true);
    }
    for (const Team team : rules::both_teams) {
        const TableView::Side& side = now.sides[team];
        if (!showing_result && !now.tied) {
            arena_->show_entry(team, side.chosen, side.hands);
        }
        arena_->show_names(team, isolated(to_qt(side.names)));
        panels_[team]->setVisible(!over);
        panels_[team]->present(now);
        pickers_[team]->present(now);
    }
    arena_->show_score(now.wins, showing_result ? now.rounds->back().winner(now.setup.chart) : std::nullopt);
    stance_->setVisible(now.step == Step::count && !now.tied);
    take_back_->setVisible(now.can_take_back);
    for (Item* ending : std::initializer_list<Item*>{habits_, verdict_}) {
        ending->setVisible(over);
    }
    new_game_->setVisible(over && !app().go.is_party_night());
    message_->setVisible(!over);

    const Prompt words = prompt_for(now);
    (over ? verdict_ : message_)->set_text(words.message);
    next_->set_text(over && app().go.is_party_night() ? tr("On with the party") : words.button);
    next_->setEnabled(now.can_go_on);
}

void MatchScreen::seating_changed() {
    app().party.save(*table_);
    if (!motion_.busy()) {
        present();
    }
}

std::vector<PhoneSeat> MatchScreen::phone_seats() const {
    return seats_for_phones(table_->open_seating());
}

PhoneView MatchScreen::phone_view(GuestId guest, std::size_t seat, const QSet<std::size_t>& with_phones) {
    // The score would give away what the laptop is about to show.
    if (motion_.busy()) {
        return {.moment = "reveal", .message = tr("Watch the laptop!")};
    }
    const TableView now = view(guest);
    const Team team = rules::team_at(seat);
    const bool choosing = now.step == Step::choose || now.step == Step::reveal;
    const Prompt words = prompt_for(now);
    const bool has_partner = with_phones.contains(seat ^ 1U);
    // A partner who comes or goes changes the rows.
    PhoneView phone{.moment = QString("%1 %2 %3")
                                  .arg(now.actions)
                                  .arg(choosing ? "choice" : "result", has_partner ? "pair" : "alone"),
                    .message = now.winner == team ? tr("You win!") + '\n' + words.message : words.message,
                    .between_games =
                        now.step == Step::over ||
                        (now.actions == 0 && std::ranges::count(now.sides[team].chosen, true) == 0)};
    for (const Team side : rules::both_teams) {
        phone.standings.push_back({name_of(side), colour_of(side), QString::number(now.wins[side])});
    }
    if (choosing && now.sides[team].open) {
        phone.rows = choices_for_phone(
            now, seat, has_partner, [this, guest](const rules::Command& command) { send(guest, command); });
        if (now.tied) {
            phone.message = swap_advice_for_phone(now, team);
        } else if (now.step == Step::choose) {
            phone.message = symbol_advice_for_phone(now, seat, has_partner);
        }
    }
    phone.rows.push_back(
        {.buttons = {{"next", words.button,
                      now.can_go_on ? Callback([this, guest] { next(guest); }) : Callback(), theme::brass}}});
    return phone;
}

} // namespace parlour::ui::quadropus
