#include "ui/games/quadropus/match_screen.hpp"

#include "ui/games/quadropus/habits_sheet.hpp"
#include "ui/games/quadropus/words.hpp"
#include "ui/table/keyboard.hpp"
#include "ui/table/options_sheet.hpp"

#include "ui/games/quadropus/phone_hands.hpp"
#include "ui/table/key_map.hpp"
#include <QKeyEvent>

namespace parlour::ui::quadropus {

MatchScreen::MatchScreen(Host& host, const Record& record)
    : Screen(host), match_(record),
      showing_result_(match_.state().phase != rules::Phase::swap && !match_.state().rounds.empty()),
      arena_(new Arena(root(), match_.game().setup(), host.speaker())),
      message_(new Label(root(), {466, 564, 348, 132}, {}, {28, theme::chalk, true})),
      next_(new Button(root(), {470, 704, 340, 84}, Button::brass, {}, Qt::Key_Space, [this] { next(); })),
      ending_(new Group(root())), confetti_(new Confetti(root(), theme::stage)) {
    for (const Team team : rules::both_teams) {
        panels_[team] = new TeamPanel(root(), match_, team,
                                      KeyMap(host.settings(), rules::Rules::name)
                                          .moved(usual_team_keys.at(static_cast<std::size_t>(team))),
                                      [this, team](std::size_t key) { press(team, key); });
    }
    new Button(ending_, {130, 716, 310, 64}, Button::wood, tr("Your habits"), Qt::Key_H,
               [this] { open<HabitsSheet>(match_.game()); });
    new Button(ending_, {840, 716, 310, 64}, Button::wood, tr("New game"), Qt::Key_N,
               [&host] { host.start_anew(rules::Rules::name); });
    add_stance_card();
    take_back_ =
        add_bar(
            "Quadropus",
            {{tr("Take back"), Qt::Key_Backspace, [this] { take_back(); }},
             phones_link(),
             {tr("Options"), Qt::Key_F2,
              [this] { open<OptionsSheet>(OptionsSheet::with_setup_page(this->host(), match_.record())); }},
             {tr("Rules"), Qt::Key_F1, [this] { open<RulebookSheet>(rulebook()); }}})
            .first();
    host.speaker().wake();
    host.autosave(match_.record());
    present();
}

void MatchScreen::add_stance_card() {
    stance_ = new Drawing(root(), {412, 76, 456, 408},
                          [](QPainter& painter, const QRectF& box) { draw_card(painter, box, 20); });
    new Drawing(stance_, {78, 12, 300, 240}, art("quadropus/art/stance"));
    new Label(stance_, {20, 254, 416, 144},
              tr("In each team, one stands in front and shows the upper hands. The other reaches round with "
                 "the lower "
                 "ones. Right and left are your own."),
              {25});
}

bool MatchScreen::take_key(const QKeyEvent& event) {
    const char place = keyboard::place_of(event);
    const auto* team = std::ranges::find_if(
        rules::both_teams, [&](Team side) { return panels_[side]->keys().find(place) != std::string::npos; });
    if (team == rules::both_teams.end() || match_.game().over()) {
        return false;
    }
    press(*team, panels_[*team]->keys().find(place));
    return true;
}

void MatchScreen::press(Team team, std::size_t key) {
    // A key meant for the step that is being revealed must not land on the next one.
    if (!match_.is_open(team) || (motion_.busy() && !awaits_count())) {
        return;
    }
    motion_.finish();
    if (match_.state().phase == rules::Phase::swap) {
        if (key >= match_.swaps(team).size()) {
            return;
        }
        match_.choose_swap(team, key);
    } else if (key == undo_key) {
        match_.erase_last(team);
    } else if (key < rules::all_symbols.size() && !match_.is_ready(team)) {
        match_.choose(team, match_.next_hand(team), rules::all_symbols.at(key));
    } else {
        return;
    }
    showing_result_ = false;
    counted_ = true;
    present();
}

void MatchScreen::next() {
    if (motion_.busy()) {
        motion_.finish();
    } else if (match_.game().over()) {
        if (!guard_.swallows_press()) {
            host().resume(match_.rematch(host().fresh_seed()));
        }
    } else if (awaits_count()) {
        count_aloud();
    } else if (std::exchange(showing_result_, false)) {
        present();
    } else if (match_.is_ready()) {
        reveal();
    }
}

void MatchScreen::count_aloud() {
    const bool swapping = match_.state().phase == rules::Phase::swap;
    showing_result_ = false;
    present();
    stance_->hide();
    arena_->count_down(motion_, duration::spoken_beat, swapping ? tr("Swap!") : tr("Show!"), false);
    motion_.then([this] {
        counted_ = true;
        present();
    });
    // Real arms need the same rhythm at any animation speed.
    motion_.play(Speed::normal);
}

void MatchScreen::reveal() {
    rules::Rules::Events events;
    try {
        events = match_.reveal();
    } catch (const Fault& fault) {
        notify(tr("That did not count: %1.").arg(to_qt(fault.cause())));
        return;
    }
    host().autosave(match_.record());
    host().refresh_phones();
    message_->set_text({});
    next_->set_text(tr("Skip"));
    if (const auto* revealed = std::get_if<rules::Revealed>(&events.front())) {
        if (match_.way() != Way::referee) {
            arena_->count_down(motion_, duration::flight, tr("Show!"), true);
        }
        arena_->reveal(motion_, revealed->hands);
    } else {
        arena_->cross_over(motion_, match_.state().rounds.back());
    }
    motion_.then([this] {
        showing_result_ = match_.state().phase != rules::Phase::swap;
        counted_ = false;
        present();
        celebrate();
    });
    counted_ = true;
    motion_.play(host().settings().speed());
}

void MatchScreen::take_back() {
    motion_.finish();
    if (match_.can_take_back()) {
        match_.take_back();
        host().autosave(match_.record());
        showing_result_ = false;
        counted_ = true;
        present();
    }
}

void MatchScreen::celebrate() {
    const std::optional<Team> winner = match_.state().winner();
    if (!winner) {
        host().speaker().play(showing_result_ ? Tune::score : Tune::beat);
        return;
    }
    guard_.hold();
    host().speaker().play(match_.is_computer(*winner) ? Tune::time_up : Tune::fanfare);
    if (!match_.is_computer(*winner)) {
        confetti_->burst(host().settings().speed());
    }
}

MatchScreen::Prompt MatchScreen::prompt() const {
    const rules::State& state = match_.state();
    const bool swapping = state.phase == rules::Phase::swap;
    if (const std::optional<Team> winner = state.winner()) {
        return {tr("%1 wins the match, %2–%3!")
                    .arg(match_.is_computer(*winner) ? name_of(match_.way()) : name_of(*winner))
                    .arg(state.wins[*winner])
                    .arg(state.wins[rival(*winner)]),
                tr("Rematch")};
    }
    if (showing_result_) {
        return {round_words(match_.game().setup().chart, state.rounds.back()), tr("Next round")};
    }
    if (awaits_count()) {
        return {swapping ? tr("A tie! Whisper your swap, and make it on the count.")
                         : tr("Agree on your four symbols."),
                tr("Count down")};
    }
    if (match_.way() == Way::referee) {
        return {swapping ? tr("Enter any swap that was made.")
                         : tr("Hold still! Enter what the eight hands show."),
                tr("Score it")};
    }
    if (match_.is_ready()) {
        return {tr("Both teams are in."), tr("Reveal")};
    }
    if (swapping) {
        return {tr("A tie! Each team may swap a tied hand with another."), tr("Reveal")};
    }
    return {is_secret() ? tr("Choose in secret: a key for each hand, or a phone.")
                        : tr("Pick a symbol for each of your four hands."),
            tr("Reveal")};
}

void MatchScreen::present_entry() {
    constexpr PartHands covered{Symbol{}, Symbol{}, Symbol{}, Symbol{}};
    for (const Team team : rules::both_teams) {
        const bool open = match_.is_open(team);
        arena_->show_entry(team, open ? match_.hands(team) : covered, !open || is_secret());
    }
}

void MatchScreen::present() {
    host().refresh_phones();
    const rules::State& state = match_.state();
    const bool over = match_.game().over();
    const bool swapping = state.phase == rules::Phase::swap;
    if (showing_result_) {
        arena_->show_meeting(
            {state.rounds.back().final_hands(Team::red), state.rounds.back().final_hands(Team::green)},
            false);
    } else if (swapping) {
        arena_->show_meeting({*state.hands.red, *state.hands.green}, true);
    } else {
        present_entry();
    }
    arena_->show_score(state.wins, showing_result_ ? state.rounds.back().winner(match_.game().setup().chart)
                                                   : std::nullopt);
    stance_->setVisible(awaits_count() && !showing_result_ && !swapping);
    for (const Team team : rules::both_teams) {
        panels_[team]->setVisible(!over);
        panels_[team]->present(is_secret());
    }
    ending_->setVisible(over);
    take_back_->setVisible(match_.can_take_back());
    const Prompt words = prompt();
    if (over) {
        message_->place({24, 570, 1232, 120});
        message_->set_size(72);
    }
    message_->set_text(words.message);
    next_->set_text(words.button);
    next_->setEnabled(showing_result_ || awaits_count() || match_.is_ready());
}

std::vector<PhoneSeat> MatchScreen::phone_seats() const {
    return seats_for_phones(match_.way());
}

PhoneView MatchScreen::phone_view(std::size_t seat, const QSet<QString>& taken) {
    // The score would give away what the laptop is about to show.
    if (motion_.busy()) {
        return {.moment = "reveal", .message = tr("Watch the laptop!")};
    }
    const Team team = team_at(seat);
    const Prompt words = prompt();
    PhoneView view{
        .moment =
            QString("%1 %2").arg(match_.game().actions().size()).arg(showing_result_ ? "result" : "choice"),
        .message = words.message,
        .between_games =
            match_.game().over() || (match_.game().actions().empty() && match_.hands(team) == PartHands())};
    for (const Team side : rules::both_teams) {
        view.standings.push_back(
            {name_of(side), colour_of(side), QString::number(match_.state().wins[side])});
    }
    if (!showing_result_ && match_.is_open(team)) {
        view.rows = choices_for_phone(match_, seat, taken, [this] { present(); });
        if (match_.state().phase == rules::Phase::swap) {
            for (std::size_t hand = 0; hand < rules::hand_count; ++hand) {
                view.message +=
                    '\n' + tr("%1: your %2, their %3")
                               .arg(hand_name(hand), name_of(match_.state().hands[team]->at(hand)),
                                    name_of(match_.state().hands[rival(team)]->at(hand)));
            }
        } else if (!match_.is_ready()) {
            view.message = match_.is_ready(team) ? tr("Waiting for %1.").arg(name_of(rival(team)))
                                                 : tr("Pick a symbol for each hand.");
        }
    }
    view.rows.push_back(
        {.buttons = {{"next", words.button, next_->isEnabled() ? Callback([this] { next(); }) : Callback(),
                      theme::brass}}});
    return view;
}

} // namespace parlour::ui::quadropus
