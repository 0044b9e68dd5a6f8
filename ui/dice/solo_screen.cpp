#include "ui/dice/solo_screen.hpp"

#include "ui/dice/contest/contest_sheets.hpp"
#include "ui/dice/log_sheet.hpp"
#include "ui/dice/more_sheet.hpp"
#include "ui/dice/odds_words.hpp"
#include "ui/dice/review_sheet.hpp"
#include "ui/dice/solo_listing.hpp"
#include "ui/dice/solo_options.hpp"
#include "ui/dice/summaries.hpp"
#include "ui/party/guest_chip.hpp"

namespace parlour::ui {
namespace {

namespace command = party::solo_command;

QString real_dice_prompt() {
    return SoloScreen::tr("Throw your own dice, then click or type both values.");
}

} // namespace

SoloScreen::SoloScreen(App& app, const SoloGame& game, const Record& record)
    : PartyScreen(app), game_(game), players_(*this, [this]() -> party::SoloTable& { return *table_; }),
      panel_(game.board(app),
             {.next = [this] { next(); },
              .reroll = [this](std::size_t die) { choose(dice::Reroll{die}); },
              .cancel_reroll = [this] { cancel_reroll(); },
              .swap = [this] { choose(dice::Swap{}); },
              .hint = [this] { offer_hint(*this, view(), [this] { with_odds([this] { give_hint(); }); }); },
              .take_back = [this] { take_back(); },
              .review = [this] { with_odds([this] { open_review(); }); },
              .toggle_real_dice = [this] { toggle_real_dice(); },
              .pass_on = [this] { players_.pass_on(); },
              .concede = [this] { concede(); },
              .skip = [this] { send(command::Skip{}) ? hand_over() : come_to_rest(); }},
             [this] { players_.pick(); }),
      style_(link({}, Qt::Key_T,
                  [this] {
                      begin(dice::round_of({table_->game(),
                                            view().is_tactics() ? dice::classic_preset : dice::tactics_preset,
                                            fresh_seed()}));
                  })),
      options_(link(tr("Options"), Qt::Key_O,
                    [this] {
                        open<OptionsSheet>(solo_options(this->app(), game_, *table_,
                                                        [this](const Record& next) { begin(next); }));
                    })),
      bag_(new Bag(*this, game, [this]() -> const party::Table& { return *table_; })), guard_([this] {
          panel_.controls->next().setOpacity(1);
          panel_.controls->next().set_text(next_step_at(game_, *table_, false));
      }),
      analyst_([this] { odds_arrived(); }) {
    connect(panel_.board, &SoloBoard::placed, this, [this](const command::Place& place) {
        send(place);
        come_to_rest();
    });
    connect(panel_.board, &SoloBoard::objected, this, [this](const QString& why) {
        come_to_rest();
        panel_.story->tell(why);
    });
    connect(panel_.pad, &DicePad::refused, this, [this](const QString& why) {
        panel_.story->tell(why);
        this->app().speaker.play(Tune::refusal);
    });
    connect(panel_.board, &SoloBoard::chosen, this, &SoloScreen::choose);
    connect(panel_.board->dice(), &DiceFelt::chosen, this, &SoloScreen::choose);
    connect(panel_.board->dice(), &DiceFelt::touched, this, [this] { motion_.finish(); });
    connect(&players_, &SoloPlayers::changed, this, &SoloScreen::come_to_rest);
    connect(&players_, &SoloPlayers::roundWanted, this, [this](const Record& round) {
        // The round that is being left still needs its verdict.
        analyst_.wait();
        begin(round);
    });

    // The big button is the first for Tab.
    lay(panel_.controls);
    lay_under_bar(back_link(), app.game(game.name).title,
                  {party::is_expedition(record) ? Box(style_) : Box(style_).kept(), bag_,
                   link(tr("More"), Qt::Key_M, [this] { open<MoreSheet>(game_, *table_); }), options_,
                   link(tr("Log"), Qt::Key_L, [this] { open<LogSheet>(game_.words, *table_); }),
                   link(tr("Rules"), shortcut::rules, [this] { open_rules(); })},
                  panel_.layout());
    app.speaker.wake();
    begin(record);
}

void SoloScreen::begin(const Record& record) {
    motion_.finish();
    table_ = app().party.open_as<party::SoloTable>(with_pieces_placed(game_, record));
    players_.seat();
    app().party.save(*table_);

    options_->setVisible(!view().mode.expedition);
    dress();
    lay_table();
}

void SoloScreen::dress() {
    const party::PlayMode mode = view().mode;
    if (const party::Expedition* expedition = party::expedition_at(*table_)) {
        const party::Room room = expedition->room();
        const MapLook::Place place = game_.map().rooms.at(static_cast<std::size_t>(room.number - 1));
        dye_felt(place.hue);
        panel_.board->dress(place.wood, room_card(game_, *expedition, room).picture);
    } else if (const std::optional<TourStage> stage = stage_of(game_, mode)) {
        dye_felt(stage->hue);
        panel_.board->dress(stage->wood, art(stage_picture(game_.name, mode.stage)));
    } else {
        dye_felt(std::nullopt);
        panel_.board->dress({}, {});
    }
}

void SoloScreen::lay_table() {
    const party::SoloView now = view();
    real_dice_ = real_dice_ && !now.mode.is_special();
    awaiting_odds_ = {};
    rerolling_.reset();
    hinted_ = false;
    analyst_.follow(*now.round);
    // A round with a turn limit may become hopeless, which takes the solution to see.
    if (now.is_tactics() || now.standing.turn_limit) {
        analyst_.solve();
    }
    panel_.ending->put_away();
    guard_.drop();
    panel_.board->dice()->set_look(game_.words.dice(*now.round));
    panel_.pad->ask(game_.words.dice(*now.round));
    come_to_rest();
}

bool SoloScreen::send(const party::SoloCommand& command) {
    const party::Instant now = app().party.now();
    const bool taken = table_->take(party::GuestId::nobody, command, now);
    if (taken) {
        if (analyst_.solution()) {
            table_->take(party::GuestId::nobody, command::Judge{analyst_.solution().get()}, now);
        }
        app().party.save(*table_);
    }
    return taken;
}

void SoloScreen::next() {
    if (panel_.ending->isVisible() || view().mode.ranked) {
        guard_.swallows_press() ? panel_.controls->next().set_text(tr("Again? Hands off first")) : move_on();
        return;
    }
    motion_.finish();
    const party::Standing standing = view().standing;
    if (standing.over()) {
        return;
    }
    if (standing.tray.waiting && !rerolling_) {
        act(dice::Keep{});
    } else if (!real_dice_) {
        act(dice::Roll{});
    } else if (!panel_.pad->complete()) {
        panel_.story->tell(real_dice_prompt());
    } else if (rerolling_) {
        act(dice::Reroll{*rerolling_, panel_.pad->dice()[*rerolling_]});
    } else {
        act(dice::Roll{panel_.pad->dice()});
    }
}

void SoloScreen::choose(const dice::Action& action) {
    motion_.finish();
    const party::SoloView now = view();
    const dice::Reroll* reroll = dice::as_rethrow(action);
    if (!now.round->offers(action)) {
        come_to_rest();
    } else if (reroll != nullptr && real_dice_) {
        dice::Dice kept = now.standing.tray.dice;
        kept.at(reroll->die) = 0;
        rerolling_ = reroll->die;
        panel_.pad->ask(game_.words.dice(*now.round), kept);
        come_to_rest();
    } else {
        act(action);
    }
}

void SoloScreen::act(const dice::Action& action) {
    if (!send(action)) {
        notify(tr("This round has reached the limit of 100,000 actions. Start a new one under Options."));
        return;
    }
    const party::SoloView now = view();
    awaiting_odds_ = {};
    rerolling_.reset();
    hinted_ = false;
    panel_.pad->ask(game_.words.dice(*now.round));
    panel_.story->fade();
    panel_.board->dice()->animate(action, now.standing.tray, real_dice_, motion_);
    panel_.board->animate(*now.round, motion_, *panel_.effects);
    motion_.join();
    motion_.then([this] { come_to_rest(); });
    if (!now.standing.over()) {
        motion_.hurry_to(duration::longest_turn);
    }
    motion_.play(app().speed());
}

void SoloScreen::cancel_reroll() {
    rerolling_.reset();
    come_to_rest();
}

void SoloScreen::take_back() {
    motion_.finish();
    if (send(command::TakeBack{})) {
        lay_table();
    }
}

void SoloScreen::toggle_real_dice() {
    motion_.finish();
    if (!view().standing.over()) {
        real_dice_ = !real_dice_;
        lay_table();
    }
    if (panel_.pad->isVisible()) {
        panel_.story->tell(real_dice_prompt());
    }
}

void SoloScreen::concede() {
    motion_.finish();
    if (!analyst_.solution() || !send(command::Concede{analyst_.solution().get()})) {
        return;
    }
    const party::PlayMode mode = view().mode;
    if (mode.is_competitive()) {
        come_to_rest();
        return;
    }
    if (mode.judgement && party::debrief(app().party, *table_).well_played) {
        notify(praise(*mode.judgement), Notice::good_news);
    }
    move_on();
}

void SoloScreen::move_on() {
    // Stars and rankings need the verdict. Their boards are solved long before a round can end.
    if (view().mode.is_special() && !view().mode.expedition) {
        analyst_.wait();
    }
    send(command::PassOn{}) ? hand_over() : begin(table_->next_round(fresh_seed()));
}

void SoloScreen::hand_over() {
    if (view().mode.expedition) {
        app().go.resume(table_->record());
    } else if (view().mode.ranked) {
        open<RankingSheet>(*table_);
        app().speaker.play(Tune::fanfare);
    } else {
        lay_table();
    }
}

void SoloScreen::with_odds(Callback deed) {
    motion_.finish();
    awaiting_odds_ = std::move(deed);
    analyst_.solve();
    if (analyst_.solution() || analyst_.gave_up()) {
        odds_arrived();
    } else {
        panel_.story->advise(tr("Working out the odds…"));
    }
}

void SoloScreen::odds_arrived() {
    if (analyst_.solution()) {
        send(command::Judge{analyst_.solution().get()});
    }
    come_to_rest();
    if (const Callback deed = std::exchange(awaiting_odds_, {})) {
        analyst_.gave_up() ? notify(too_large_for_odds()) : deed();
    }
}

void SoloScreen::give_hint() {
    hinted_ = send(command::TakeHint{});
    come_to_rest();
}

void SoloScreen::open_review() {
    open<ReviewSheet>(game_, *table_, *analyst_.solution(), [this](std::size_t actions) {
        close_sheets();
        begin(table_->retry_from(actions, fresh_seed()));
    });
}

void SoloScreen::open_rules() {
    Rulebook pages = app().game(game_.name).rulebook();
    if (view().is_tactics()) {
        pages.insert(pages.begin(), tactics_page());
    }
    if (!view().standing.tray.tricks.empty()) {
        pages.insert(pages.begin(), tricks_page());
    }
    if (view().mode.expedition) {
        pages.insert(pages.begin(), expedition_page(game_));
    }
    open<RulebookSheet>(pages);
}

bool SoloScreen::take_key(const QKeyEvent& event) {
    // The buttons are those from before the move, until it has been shown. Space has its own way, which must
    // not skip an ending.
    if (event.key() != shortcut::next && event.key() != shortcut::enter && event.key() != Qt::Key_Enter) {
        motion_.finish();
    }
    if (event.key() == shortcut::back && rerolling_) {
        cancel_reroll();
        return true;
    }
    return (panel_.pad->isVisible() && panel_.pad->take_key(event.key())) ||
           panel_.board->take_key(event.key());
}

void SoloScreen::come_to_rest() {
    const party::Expedition* expedition = party::expedition_at(*table_);
    if (motion_.busy() ||
        (expedition != nullptr && expedition->phase() != party::Expedition::Phase::playing)) {
        return;
    }
    const party::SoloView now = view();
    party::Party& party = app().party;
    const auto& solution = analyst_.solution();
    const bool over = now.standing.over();
    if (party.preferences().meter) {
        analyst_.solve();
    }
    const SoloControls::Situation situation{real_dice_, rerolling_.has_value(),
                                            guest_name(party.roster(), party.next_player(now.player), {}),
                                            solution && party::is_hopeless(*now.round, *solution)};
    panel_.present(game_, *table_, party, situation);
    panel_.meter->setVisible(party.preferences().meter && !now.mode.contest && !over);
    if (panel_.meter->isVisible()) {
        panel_.meter->present(analyst_, now.round->moment());
    }
    if (hinted_ && solution) {
        const std::vector<dice::Appraisal> choices = solution->choices(now.round->moment());
        panel_.story->advise(hint(solution->goal(), choices, game_.words.dice(*now.round)));
        panel_.controls->recommend(choices.front().action);
        if (const dice::Reroll* trick = dice::as_trick(choices.front().action)) {
            panel_.board->dice()->recommend(*trick);
        }
    }
    bag_->present(over && !now.won());
    style_->set_text(now.is_tactics() ? tr("Classic") : tr("Tactics"));
    style_->setVisible(!now.mode.in_contest() && !now.mode.expedition && (now.standing.actions == 0 || over));
    style_->set_lit(false);
    if (over) {
        show_ending(now);
    }
    panel_.controls->next().setOpacity(guard_.holding() ? 0.45 : 1);
}

void SoloScreen::show_ending(const party::SoloView& now) {
    const party::Debrief debrief = party::debrief(app().party, *table_);
    const Ending ending = game_.words.ending(*now.round);
    if (const party::Expedition* expedition = party::expedition_at(*table_)) {
        panel_.ending->fill(room_summary(ending, now, *expedition));
    } else {
        panel_.ending->fill(now.mode.daily.empty() ? round_summary(ending, now, debrief)
                                                   : daily_summary(game_, *table_, debrief));
    }
    style_->set_lit(debrief.goal == party::Debrief::Goal::try_tactics);
    if (!panel_.ending->isVisible()) {
        panel_.ending->bring_in(now.won(), app().speed());
        app().speaker.play(now.won() ? Tune::fanfare : Tune::sigh);
        guard_.hold();
    }
}

} // namespace parlour::ui
