#include "ui/dice/solo_screen.hpp"

#include "dice/table/debrief.hpp"
#include "ui/dice/daily/daily_look.hpp"
#include "ui/dice/expedition/expedition_words.hpp"
#include "ui/dice/odds_words.hpp"
#include "ui/dice/solo_listing.hpp"
#include "ui/dice/summaries.hpp"
#include "ui/kit/durations.hpp"

#include <QKeyEvent>

namespace parlour::ui {

namespace {

/// In milliseconds, for a throw that could neither win nor lose.
constexpr int quiet_turn = 850;

} // namespace

SoloScreen::SoloScreen(App& app, const SoloGame& game)
    : PartyScreen(app), game_(game),
      panel_(*this, game, [this](const std::optional<dice::Plan>& plan) { point_at(plan); }),
      presenter_(*this, game, *panel_.pad, [this] { come_to_rest(); }), look_(look_of(view().terms.way)),
      player_(new GuestChip(GuestChip::on_felt, tr("Who is playing?"), shortcut::player,
                            [this] { pick_player(*this, presenter_.table()); })),
      way_item_(look_.bar_item != nullptr ? look_.bar_item(*this, game) : nullptr),
      stage_(look_.stage != nullptr ? look_.stage(*this, game, panel_.board) : nullptr) {
    player_->setObjectName("player");
    const auto choose = [this](const dice::Action& action) {
        motion_.finish();
        presenter_.choose(action);
    };
    connect(panel_.board->foresight(), &Foresight::taken, this,
            [this](const dice::Plan& plan) { presenter_.follow(plan); });
    connect(panel_.board->foresight(), &Foresight::turned, this,
            [this](const dice::Plan& plan) { presenter_.turn_dice(plan); });
    connect(panel_.board->dice(), &DiceFelt::chosen, this, choose);
    connect(panel_.board->dice(), &DiceFelt::touched, this, [this] { motion_.finish(); });
    connect(panel_.board, &SoloBoard::placed, this,
            [this](const dice::Place& place) { presenter_.table().send(place); });
    connect(panel_.board, &SoloBoard::objected, this, [this](const QString& why) {
        come_to_rest();
        panel_.story->tell(why);
    });
    connect(panel_.pad, &DicePad::refused, this, [this](const QString& why) {
        panel_.story->tell(why);
        this->app().speaker.play(Tune::refusal);
    });

    // The big button is the first for Tab.
    lay(panel_.controls);
    lay_under_bar(
        back_link(), game.title,
        {way_item_, offer_button(Button::on_felt, "options"), rules_link([this] { return rule_pages(); })},
        panel_.layout(flow({Box(player_).grow(), heading_}).spaced(8),
                      stage_ != nullptr ? static_cast<Item*>(stage_) : panel_.board));
    app.speaker.wake();
    lay_table();
}

bool SoloScreen::follow_to_next() {
    const auto* next = dynamic_cast<const dice::SoloTable*>(app().host.activity());
    if (next == nullptr || next->game() != game_.name() || next->progress().way != look_.way ||
        look_off_board(*next) != nullptr) {
        return false;
    }
    motion_.finish();
    presenter_.watch_next();
    lay_table();
    close_sheets();
    return true;
}

bool SoloScreen::follow(const party::Change& change) {
    if (look_off_board(*presenter_.table()) != nullptr) {
        return false;
    }
    const auto* step = change.made ? std::any_cast<dice::SoloTable::Step>(&change.step) : nullptr;
    const auto is = [step](dice::Request request) {
        return step != nullptr && step->command == dice::Command(request);
    };
    if (step != nullptr && (std::holds_alternative<dice::Action>(step->command) ||
                            std::holds_alternative<dice::Plan>(step->command))) {
        animate(step->command);
    } else if (const dice::SoloView now = view(); is(dice::Request::concede) && !now.terms.shared_dice) {
        if (dice::debrief(app().party, now).well_played) {
            notify(praise(*now.judgement), Notice::good_news);
        }
        app().host.go_on();
    } else {
        is(dice::Request::move_on) || is(dice::Request::take_back) ? lay_table() : come_to_rest();
        presenter_.take_odds(now);
    }
    return true;
}

void SoloScreen::lay_table() {
    const dice::SoloView now = view();
    const WayWords words = way_words(game_, now);
    dye_felt(words.hue);
    panel_.board->dress(words.wood, words.emblem);
    panel_.board->dice()->set_look(game_.words.dice(now.round));
    panel_.ending->put_away();
    app().host.release_presses();
    presenter_.clear_input();
    pointed_.reset();
    come_to_rest();
}

void SoloScreen::animate(const dice::Command& command) {
    const dice::SoloView now = view();
    presenter_.clear_input();
    pointed_.reset();
    panel_.story->fade();
    panel_.board->foresight()->clear();
    panel_.board->dice()->set_names(game_.words.die_names(now.round).on_felt());
    if (const auto* action = std::get_if<dice::Action>(&command)) {
        panel_.board->dice()->animate(*action, now.standing.tray, presenter_.has_own_dice(), motion_);
    } else {
        panel_.board->dice()->turn_to(now.standing.tray.dice, motion_);
    }
    panel_.board->animate(now.round, motion_, *panel_.effects);
    motion_.join();
    motion_.then([this] { come_to_rest(); });
    if (!now.standing.over()) {
        motion_.hurry_to(much_at_stake_ ? duration::longest_turn : quiet_turn);
    }
    motion_.play(app().speed());
}

void SoloScreen::take_offer(const QString& id) {
    const bool ends = motion_.busy() && view().standing.over();
    motion_.finish();
    // The press that hurries the last move only brings the ending.
    if (!ends || id != "next") {
        PartyScreen::take_offer(id);
    }
}

Rulebook SoloScreen::rule_pages() const {
    Rulebook pages = app().game(game_.name()).rulebook();
    if (view().is_tactics()) {
        pages.insert(pages.begin(), tactics_page());
    }
    if (!view().standing.tray.tricks.empty()) {
        pages.insert(pages.begin(), tricks_page());
    }
    if (look_.rules != nullptr) {
        pages.insert(pages.begin(), look_.rules(game_));
    }
    return pages;
}

bool SoloScreen::take_key(const QKeyEvent& event) {
    // The buttons are those from before the move, until it has been shown. Space has its own way.
    if (event.key() != shortcut::next && event.key() != shortcut::enter) {
        motion_.finish();
    }
    if (event.key() == shortcut::back && offers().find("no reroll") != nullptr) {
        take_offer("no reroll");
        return true;
    }
    if ((stage_ != nullptr && stage_->take_key(event.key())) ||
        (panel_.pad->isVisible() && panel_.pad->take_key(event.key()))) {
        return true;
    }
    if (const auto offer = std::ranges::find(offers(), event.key(), &Offer::key);
        offer != offers().end() && offer->id.startsWith("key ")) {
        take_offer(QString(offer->id));
        return true;
    }
    if (shortcut::is_arrow(event.key()) && view().standing.tray.waiting) {
        presenter_.aim_at(
            panel_.board->foresight()->step(event.key(), presenter_.aim().value_or(dice::Plan())));
        focus(nullptr);
        pointed_.reset();
        come_to_rest();
        return true;
    }
    return panel_.board->take_key(event.key());
}

void SoloScreen::come_to_rest() {
    if (motion_.busy() || !presenter_.table().is_in_play()) {
        return;
    }
    const dice::SoloView now = view();
    party::Party& party = app().party;
    const WayWords words = way_words(game_, now);

    const bool over = now.standing.over();

    player_->show_guest(party.roster(), now.player);
    heading_->set_text(words.heading);
    heading_->setVisible(!words.heading.isEmpty());
    if (way_item_ != nullptr) {
        way_item_->present(now);
    }
    if (stage_ != nullptr) {
        stage_->present(now);
    }
    ScorePanel::Rivals rivals;
    if (now.round.score() && way_item_ == nullptr) {
        rivals = {now.round.board().par(), party.has_book() ? dice::ghost_for(party, now) : std::nullopt, {}};
        rivals.ghost_name =
            guest_name(party.roster(), rivals.ghost.value_or(party::Run()).guest, tr("Best tonight"));
    }
    const DiceFelt::Use use = now.standing.tray.waiting ? DiceFelt::Use::decide : DiceFelt::Use::roll;
    panel_.pad->setVisible(presenter_.is_typing(now));
    panel_.present(now.round, over || presenter_.is_typing(now) ? DiceFelt::Use::none : use, now.can_place,
                   rivals);
    const dice::Stakes stakes = dice::stakes_of(now.round);
    much_at_stake_ = now.standing.tray.waiting || stakes.wins + stakes.losses > 0;
    if (now.standing.tray.waiting) {
        weigh(now, words);
    } else {
        panel_.story->tell(now.standing.actions == 0 && !words.opening.isEmpty()
                               ? words.opening
                               : game_.words.story(now.round),
                           over ? QString() : game_.words.suspense(now.round));
    }
    show_advice(now);
    if (over) {
        show_ending(now);
    }
    const Offers staged = stage_ != nullptr ? stage_->offers() : Offers();
    set_offers(staged.empty() ? presenter_.offers(now, words) : staged);
    panel_.present(offers());
    panel_.tokens->present(now, offers());
}

void SoloScreen::point_at(const std::optional<dice::Plan>& plan) {
    if (motion_.busy() || !presenter_.table().is_in_play() || std::exchange(pointed_, plan) == plan) {
        return;
    }
    if (const dice::SoloView now = view(); now.standing.tray.waiting) {
        weigh(now, way_words(game_, now));
        show_advice(now);
    } else {
        pointed_.reset();
    }
}

void SoloScreen::weigh(const dice::SoloView& now, const WayWords& words) {
    const std::optional<dice::Advice>& advice = presenter_.advice(now);
    const std::optional<dice::Plan>& looked_at = pointed_ ? pointed_ : presenter_.aim();
    const dice::Plan plan = looked_at.value_or(dice::Plan());
    panel_.board->foresight()->look_at(plan, looked_at.has_value());

    QString tip = words.tip;
    if (pointed_ && !plan.reroll && plan.cost() > 0) {
        tip = tr("Click to take it. A right click only turns the dice.");
    } else if (tip.isEmpty() && !looked_at && !dice::kept(now.round).standing().won()) {
        tip = panel_.board->foresight()->lights_squares()
                  ? tr("Point at a lit square, or use the arrows. A win for several tokens is not marked.")
                  : tr("A reroll costs a token. Point at one to see what it may bring.");
    }
    const std::optional<dice::Plan> win = looked_at ? std::nullopt : dice::win_for_a_token(now.round);
    PlanWords told = words_for(game_, now.round, plan, now.solution.get());
    if (win) {
        told.heading = tr("Only if you press K to keep:");
    }
    panel_.story->weigh(told, tip);
    const DieNames names = game_.words.die_names(now.round);
    if (advice && advice->better == plan) {
        panel_.story->advise(tr("The best choice. %1").arg(reason_words(game_, now.round, *advice)));
    } else if (advice) {
        panel_.story->advise(tr("The best choice is “%1”.").arg(name_of(advice->better, names)));
    } else if (win) {
        panel_.story->advise(tr("Space wins for one token: %1.").arg(name_of(*win, names)));
    }
}

void SoloScreen::show_advice(const dice::SoloView& now) {
    panel_.meter->setVisible(app().party.preferences().meter && !now.standing.over());
    if (panel_.meter->isVisible()) {
        panel_.meter->present(now);
    }
    if (const QString remark = presenter_.take_remark(); !remark.isEmpty()) {
        panel_.story->tell(remark);

    } else if (now.offers.has(dice::Request::concede)) {
        panel_.story->advise(tr("No dice can win this round any more."), theme::red);
    } else if ((now.hinted || presenter_.awaits_odds()) && !now.solution && !now.too_large) {
        panel_.story->advise(tr("Working out the odds…"));
    }
}

void SoloScreen::show_ending(const dice::SoloView& now) {
    if (stage_ == nullptr) {
        panel_.ending->fill(column(
            {(look_.summary != nullptr ? look_.summary : round_summary)(game_, now, app().party).spaced(6),
             invitation_line(*this, game_, dice::invitation_after(app().party, now, today(app())))}));
    } else if (!panel_.ending->isVisible()) {
        panel_.ending->fill(stage_->ending(now));
    }
    if (!panel_.ending->isVisible()) {
        panel_.ending->bring_in(now.standing.won(), app().speed());
        app().speaker.play(now.standing.won() ? Tune::fanfare : Tune::sigh);
        app().host.hold_presses();
    }
}

} // namespace parlour::ui
