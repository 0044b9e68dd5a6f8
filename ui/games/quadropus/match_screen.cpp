#include "ui/games/quadropus/match_screen.hpp"

#include "ui/evening/tournament_phones.hpp"
#include "ui/games/quadropus/habits_sheet.hpp"
#include "ui/games/quadropus/presenter.hpp"
#include "ui/games/quadropus/tunes.hpp"
#include "ui/games/quadropus/words.hpp"
#include "ui/input/keyboard.hpp"
#include "ui/party/guest_chip.hpp"
#include "ui/party/options_sheet.hpp"

namespace parlour::ui::quadropus {
namespace {

using party::GuestId;

Item* stance_card(const party::Seating& seating) {
    QString words = MatchScreen::tr("In each team, one stands in front and shows the upper hands. The other "
                                    "reaches round with the lower ones. Right and left are your own.");
    for (std::size_t seat = 0; seat < seating.seats().size(); ++seat) {
        if (seating.named(seat).size() > 1) {
            words += ' ' + MatchScreen::tr("%1 show one hand each.").arg(names_at(seating, seat, {}));
        }
    }
    return new Panel(card_ground(20),
                     column({Box(new Drawing(art("quadropus/art/stance"))).fill(), new Label(words, {23})})
                         .padded(18, 12));
}

} // namespace

MatchScreen::MatchScreen(App& app)
    : PartyScreen(app), table_(app.host.watch<rules::Table>()), stance_(stance_card(table_->seating())),
      message_(new Label({}, {25, theme::chalk, true})), verdict_(new Label({}, {60, theme::chalk, true})),
      confetti_(new Confetti) {
    for (const Team team : rules::both_teams) {
        panels_[team] = new TeamPanel(*this, team);
        pickers_[team] = new SwapPicker(*this, team);
    }
    const bool refereed = view().way == Way::referee;
    Button* next = offer_button(Button::brass, "next");
    const Box take_back = offer_button(Button::on_felt, "take back");
    arena_ = new Arena(view().setup, app.speaker, stance_, pickers_);
    const Box buttons =
        flow({Box(offer_button(Button::wood, "habits")->sized(23)).aligned(Qt::AlignVCenter),
              Box(next).grow().at_least(0, 72).at_most(380),
              Box(offer_button(Button::wood, "new game")->sized(23)).aligned(Qt::AlignVCenter)})
            .spaced(20);
    const Box middle = column({stack({message_, verdict_}).fill(), buttons}).spaced(6);
    const Box red = Box(panels_.red).fill(3).at_most(620);
    const Box green = Box(panels_.green).fill(3).at_most(620);
    const Box controls = by_width(
        row({red, middle.fill(2).at_least(296 * text_scale()), green}).tall(236 * text_scale()),
        column({row({red, green}).tall(250 * text_scale()), middle.grow().at_least(0, 150 * text_scale())}));
    auto* foot = new Panel({}, next);
    foot->lay(controls);
    lay(foot);
    foot->setVisible(!is_demonstration());
    lay_under_bar(
        back_link(), "Quadropus",
        {refereed ? take_back.kept() : take_back, refereed ? Box(nullptr) : phones_link(),
         link(tr("Options"), shortcut::settings,
              [this] { open<OptionsSheet>(OptionsSheet::with_setup_page(this->app(), table_->record())); }),
         rules_link(rulebook)},
        stack({column({Box(arena_).fill(), foot}).spaced(10), confetti_}));
    app.speaker.wake();

    present();
}

void MatchScreen::take_offer(const QString& id) {
    const Offer* offer = offers().find(id);
    const bool is_team_key = offer != nullptr && offer->place != 0;
    // A key meant for the step that is being revealed must not land on the next one.
    if (motion_.busy() && is_team_key && !counting_) {
        return;
    }
    if (id != "next") {
        motion_.finish();
        app().host.release_presses();
        confetti_->sweep_up();
    }
    PartyScreen::take_offer(id);
}

bool MatchScreen::follow(const party::Change& change) {
    const auto* step = std::any_cast<rules::Table::Step>(&change.step);
    if (step != nullptr && !step->reply.events.empty()) {
        reveal(step->reply.events);
    } else if (step != nullptr && step->reply.count_down) {
        count_aloud();
    } else if (!motion_.busy() && (change.made || step != nullptr)) {
        // A refusal too: it may have named the team that holds up the reveal.
        present();
    }
    return true;
}

void MatchScreen::offer_skip() {
    Offers all = offers();
    all.front() = {
        .id = "next", .label = tr("Skip"), .take = [this] { motion_.finish(); }, .key = shortcut::next};
    set_offers(all);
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
    offer_skip();
    // Real arms need the same rhythm at any animation speed.
    motion_.play(Speed::normal);
}

void MatchScreen::reveal(const rules::Rules::Events& events) {
    for (const Team team : rules::both_teams) {
        pickers_[team]->hide();
    }
    message_->set_text({});
    offer_skip();
    if (const auto* revealed = std::get_if<rules::Revealed>(&events.front())) {
        if (view().way != Way::referee) {
            arena_->count_down(motion_, duration::flight, tr("Show!"), true);
        }
        arena_->reveal(motion_, revealed->hands);
    } else {
        arena_->cross_over(motion_, view().rounds.back());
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
        now.tied ? app().host.hold_presses() : app().host.release_presses();
        app().speaker.play(now.tied ? quadropus_tunes::tie : Tune::score);
        return;
    }
    app().host.hold_presses();
    const bool computer_won = now.sides[*now.winner].computer;
    app().speaker.play(computer_won ? Tune::sigh : Tune::fanfare);
    if (!computer_won) {
        confetti_->burst(app().speed());
    }
}

void MatchScreen::present() {
    app().phones.refresh();
    const Presenter presenter(*this, table_, party::GuestId::nobody);
    const TableView& now = presenter.view();
    set_offers(presenter.at_laptop());
    const bool over = now.step == TableView::Step::over;
    const bool showing_result = over || now.step == TableView::Step::result;
    if (showing_result) {
        arena_->show_meeting(
            {now.rounds.back().final_hands(Team::red), now.rounds.back().final_hands(Team::green)}, false);
    } else if (now.tied) {
        arena_->show_meeting(*now.tied, true);
    }
    for (const Team team : rules::both_teams) {
        const TableView::Side& side = now.sides[team];
        if (!showing_result && !now.tied) {
            arena_->show_entry(team, side.chosen, side.hands);
        }
        arena_->show_names(team, presenter.players_of(team));
        panels_[team]->setVisible(!over);
        panels_[team]->present(now, !is_on_phones(team), presenter.seat_on_keys(team));
        pickers_[team]->present(now, is_on_phones(team) ? Offers() : offers());
    }
    arena_->show_score(now.wins, showing_result ? now.rounds.back().winner(now.setup.chart) : std::nullopt);
    stance_->setVisible(now.step == TableView::Step::count && !now.tied);
    verdict_->setVisible(over);
    message_->setVisible(!over);
    (over ? verdict_ : message_)->set_text(prompt_for(now).message);
}

PhoneView MatchScreen::phone_view(GuestId guest, std::size_t seat) {
    // The score would give away what the laptop is about to show.
    if (motion_.busy()) {
        return {.moment = "reveal", .message = tr("Watch the laptop!")};
    }
    const Presenter presenter(*this, table_, guest);
    if (referees_.contains(guest) && !presenter.view().winner) {
        return presenter.for_referee(sets_referee(guest, false));
    }
    PhoneView phone = presenter.on_phone(seat);
    offer_refereeing(phone, guest);
    return phone;
}

std::optional<PhoneView> MatchScreen::onlooker_view(GuestId guest) {
    const Presenter presenter(*this, table_, guest);
    const bool over = presenter.view().winner.has_value();
    if (presenter.view().way != Way::referee && !app().host.is_party_night()) {
        return std::nullopt;
    }
    // A bet can be placed during a reveal, unless the bracket would give the end away.
    if (motion_.busy() && (over || referees_.contains(guest))) {
        return PhoneView{.moment = "reveal", .message = tr("Watch the laptop!")};
    }
    if (referees_.contains(guest)) {
        return presenter.for_referee(sets_referee(guest, false));
    }
    PhoneView phone = motion_.busy() ? PhoneView{.moment = "onlooker"} : presenter.for_onlooker();
    if (app().host.is_party_night()) {
        // The next opponents are the news here, until the match is over.
        phone.message = over ? phone.message : QString();
        add_tournament(phone, app(), guest);
    }
    phone.message = phone.message.isEmpty() ? tr("Watch the laptop!") : phone.message;
    offer_refereeing(phone, guest);
    return phone;
}

void MatchScreen::offer_refereeing(PhoneView& phone, GuestId guest) {
    if (const TableView now = view(); now.way == Way::referee && !now.winner) {
        phone.rows.push_back(
            {PhoneView::Row::small, {{"referee", tr("Be the referee"), sets_referee(guest, true)}}});
    }
}

Callback MatchScreen::sets_referee(GuestId guest, bool referees) {
    return [this, guest, referees] {
        referees ? void(referees_.insert(guest)) : void(referees_.erase(guest));
        app().host.refresh();
    };
}

bool MatchScreen::is_on_phones(Team team) const {
    const party::Attend& attendance = app().host.attendance();
    if (view().way == Way::referee) {
        return std::ranges::any_of(
            referees_, [&](GuestId guest) { return attendance.reach_of(guest) >= party::Reach::awaited; });
    }
    const std::size_t upper = team == Team::red ? 0 : 2;
    return std::max(attendance.reach_of(table_->seating(), upper),
                    attendance.reach_of(table_->seating(), upper + 1)) >= party::Reach::awaited;
}

} // namespace parlour::ui::quadropus
