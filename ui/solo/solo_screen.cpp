#include "ui/solo/solo_screen.hpp"

#include "ui/kit/question_sheet.hpp"
#include "ui/party/guest_chip.hpp"
#include "ui/party/guest_picker.hpp"
#include "ui/solo/contest_sheets.hpp"
#include "ui/solo/log_sheet.hpp"
#include "ui/solo/more_sheet.hpp"
#include "ui/solo/odds_words.hpp"
#include "ui/solo/review_sheet.hpp"
#include "ui/solo/solo_listing.hpp"
#include "ui/solo/solo_options.hpp"

namespace parlour::ui {
namespace {

namespace command = party::solo_command;
using party::GuestId;

QString real_dice_prompt() {
    return SoloScreen::tr("Throw your own dice, then click or type both values.");
}

} // namespace

SoloScreen::SoloScreen(Host& host, const SoloGame& game, const Record& record)
    : PartyScreen(host), game_(game), board_(game.board(host)),
      panel_({.next = [this] { next(); },
              .reroll = [this](std::size_t die) { reroll(die); },
              .cancel_reroll = [this] { cancel_reroll(); },
              .swap = [this] { act(solo::Swap{}); },
              .hint = [this] { with_odds([this] { give_hint(); }); },
              .take_back = [this] { take_back(); },
              .review =
                  [this] { with_odds([this] { open<ReviewSheet>(game_, *table_, *analyst_.solution()); }); },
              .toggle_real_dice = [this] { toggle_real_dice(); },
              .pass_on = [this] { pass_on(); }},
             [this] { pick_player(); }),
      style_(link({}, Qt::Key_T,
                  [this] {
                      begin(solo::round_of({table_->game(),
                                            view().is_tactics() ? solo::classic_preset : solo::tactics_preset,
                                            fresh_seed()}));
                  })),
      guard_([this] {
          panel_.controls->next().setOpacity(1);
          panel_.controls->next().set_text(next_label());
      }),
      analyst_([this] { odds_arrived(); }) {
    connect(board_, &SoloBoard::placed, this, [this](const Json& setup) {
        send(command::Place{setup});
        come_to_rest();
    });
    connect(board_, &SoloBoard::objected, this, [this](const QString& why) {
        come_to_rest();
        panel_.story->tell(why);
    });
    const Callback options = [this] {
        open<OptionsSheet>(
            solo_options(this->host(), game_, *table_, [this](const Record& next) { begin(next); }));
    };
    // The big button is the first for Tab.
    lay(panel_.controls);
    lay_under_bar(back_link(), host.game(game.name).title,
                  {Box(style_).kept(),
                   link(tr("More"), Qt::Key_M, [this] { open<MoreSheet>(game_, *table_); }),
                   link(tr("Options"), Qt::Key_O, options),
                   link(tr("Log"), Qt::Key_L, [this] { open<LogSheet>(game_.words, view()); }),
                   link(tr("Rules"), Qt::Key_F1, [this] { open_rules(); })},
                  panel_.around(board_));
    host.speaker.wake();
    begin(record);
}

void SoloScreen::begin(const Record& record) {
    motion_.finish();
    party::Party& party = host().party;
    table_ = party.open_as<party::SoloTable>(with_pieces_placed(game_, record));
    if (const party::SoloView now = view(); !now.mode.contest && now.standing.actions == 0) {
        table_->seating.sit(party.player(), 0, now.player);
    } else if (!now.mode.contest && !now.standing.over() && now.player != GuestId::nobody) {
        party.set_player(now.player);
    }
    party.save(*table_);
    lay_table();
}

void SoloScreen::lay_table() {
    const party::SoloView now = view();
    real_dice_ = real_dice_ && !now.mode.is_special();
    awaiting_odds_ = {};
    rerolling_.reset();
    analyst_.follow(*now.round);
    if (now.is_tactics()) {
        analyst_.solve();
    }
    panel_.ending->put_away();
    guard_.drop();
    panel_.controls->next().setOpacity(1);
    panel_.tray->set_look(game_.words.dice(*now.round));
    panel_.pad->ask(game_.words.dice(*now.round));
    come_to_rest();
}

bool SoloScreen::send(const party::SoloCommand& command) {
    const party::Instant now = host().party.now();
    const bool taken = table_->take(GuestId::nobody, command, now);
    if (taken) {
        if (analyst_.solution()) {
            table_->take(GuestId::nobody, command::Judge{analyst_.solution().get()}, now);
        }
        host().party.save(*table_);
    }
    return taken;
}

void SoloScreen::next() {
    if (panel_.ending->isVisible()) {
        guard_.swallows_press() ? panel_.controls->next().set_text(tr("Again? Hands off first")) : move_on();
        return;
    }
    motion_.finish();
    const party::Standing standing = view().standing;
    if (standing.over()) {
        return;
    }
    if (standing.tray.waiting && !rerolling_) {
        act(solo::Keep{});
    } else if (!real_dice_) {
        act(solo::Roll{});
    } else if (!panel_.pad->complete()) {
        panel_.story->tell(real_dice_prompt());
    } else if (rerolling_) {
        act(solo::Reroll{*rerolling_, panel_.pad->dice()[*rerolling_]});
    } else {
        act(solo::Roll{panel_.pad->dice()});
    }
}

void SoloScreen::move_on() {
    // Stars and rankings need the verdict. Their boards are solved long before a round can end.
    if (view().mode.is_special()) {
        analyst_.wait();
    }
    if (!send(command::PassOn{})) {
        begin(table_->next_round(fresh_seed()));
    } else if (view().mode.ranked) {
        open<RankingSheet>(*table_);
        host().speaker.play(Tune::fanfare);
    } else {
        lay_table();
    }
}

void SoloScreen::act(const solo::Action& action) {
    motion_.finish();
    if (!send(action)) {
        notify(tr("This round has reached the limit of 100,000 actions. Start a new one under Options."));
        return;
    }
    const party::SoloView now = view();
    awaiting_odds_ = {};
    rerolling_.reset();
    panel_.pad->ask(game_.words.dice(*now.round));
    offer_controls();
    panel_.story->fade();
    real_dice_ ? panel_.tray->set_dice(now.standing.tray)
               : panel_.tray->animate(action, now.standing.tray.dice, motion_);
    board_->animate(*now.round, motion_);
    motion_.then([this] { come_to_rest(); });
    motion_.play(host().speed());
}

void SoloScreen::reroll(std::size_t die) {
    if (!real_dice_) {
        act(solo::Reroll{die});
        return;
    }
    motion_.finish();
    solo::Dice kept = view().standing.tray.dice;
    kept[die] = 0;
    rerolling_ = die;
    panel_.pad->ask(game_.words.dice(*view().round), kept);
    come_to_rest();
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
    real_dice_ = !real_dice_;
    lay_table();
    if (panel_.pad->isVisible()) {
        panel_.story->tell(real_dice_prompt());
    }
}

void SoloScreen::pick_player() {
    const party::SoloView now = view();
    const bool over = now.standing.over();
    const bool has_owner = over && !now.mode.contest && host().party.roster().find(now.player) != nullptr;
    const QString title = over && !has_owner ? tr("Whose round was that?") : tr("Who is playing?");
    open<GuestPicker>(title, now.player, [this, has_owner](const std::vector<GuestId>& guests) {
        const GuestId guest = guests.empty() ? GuestId::nobody : guests.front();
        if (!has_owner) {
            change_player(guest);
        } else if (guest == GuestId::nobody || guest == view().player) {
            pass_to(guest);
        } else {
            ask_whose_round(guest);
        }
    });
}

void SoloScreen::ask_whose_round(GuestId guest) {
    const QString name = guest_name(host().party.roster(), guest, {});
    const Callback correct = [this, guest] {
        close_sheets();
        change_player(guest);
    };
    const Callback go_on = [this, guest] {
        close_sheets();
        pass_to(guest);
    };
    open<QuestionSheet>(
        tr("Who is playing?"),
        tr("The last round counts for %1.").arg(guest_name(host().party.roster(), view().player, {})),
        QuestionSheet::Answers{{tr("No, %1 played it").arg(name), Qt::Key_C, correct},
                               {tr("%1 plays next").arg(name), Qt::Key_Space, go_on}});
}

void SoloScreen::change_player(GuestId guest) {
    const party::SoloView now = view();
    table_->seating.sit(guest, now.mode.seat(), now.player);
    if (!now.mode.contest) {
        host().party.set_player(guest);
    }
    // Whether a daily round is a second try depends on whose it is.
    if (!now.mode.daily.empty() && now.standing.actions == 0 && guest != now.player) {
        begin(todays_round(host().party, table_->game()));
        return;
    }
    host().party.save(*table_);
    come_to_rest();
}

void SoloScreen::pass_on() {
    pass_to(host().party.next_player(view().player));
}

void SoloScreen::pass_to(GuestId guest) {
    motion_.finish();
    if (!view().standing.over()) {
        change_player(guest);
        return;
    }
    analyst_.wait();
    host().party.set_player(guest);
    begin(view().mode.daily.empty() ? table_->next_round(fresh_seed())
                                    : todays_round(host().party, table_->game()));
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
    if (!motion_.busy()) {
        show_odds();
    }
    if (const Callback deed = std::exchange(awaiting_odds_, {})) {
        analyst_.gave_up() ? notify(too_large_for_odds()) : deed();
    }
}

void SoloScreen::give_hint() {
    if (send(command::TakeHint{})) {
        const solo::Solution& solution = *analyst_.solution();
        const party::SoloRound& round = *view().round;
        show_odds();
        panel_.story->advise(
            hint(solution.goal(), solution.choices(round.history().moments.back()), game_.words.dice(round)));
    }
}

void SoloScreen::open_rules() {
    Rulebook pages = host().game(game_.name).rulebook();
    if (view().is_tactics()) {
        pages.insert(pages.begin(), tactics_page());
    }
    open<RulebookSheet>(pages);
}

bool SoloScreen::take_key(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Escape && rerolling_) {
        cancel_reroll();
        return true;
    }
    return (panel_.pad->isVisible() && panel_.pad->take_key(event.key())) || board_->take_key(event.key());
}

void SoloScreen::uncovered() {
    // A sheet may have changed a name, or the meter's setting.
    offer_controls();
    show_odds();
    panel_.controls->next().set_text(next_label());
}

QString SoloScreen::next_label() const {
    const party::SoloView now = view();
    if (!now.standing.over()) {
        return panel_.pad->isVisible()
                   ? tr("Play these dice")
                   : (now.standing.tray.waiting ? tr("Keep") : game_.words.throw_label(*now.round));
    }
    if (now.mode.in_contest()) {
        return now.mode.is_last_guest() ? tr("See the ranking") : tr("Next guest");
    }
    if (now.mode.stage > 0) {
        return now.won() && now.mode.stage < solo::stage_count ? tr("Next stage") : tr("Again");
    }
    return now.mode.is_special() ? tr("Play Tactics") : tr("Again");
}

void SoloScreen::offer_controls() {
    const party::SoloView now = view();
    party::Party& party = host().party;
    panel_.controls->offer(
        now, game_.words.dice(*now.round),
        {real_dice_, rerolling_.has_value(), guest_name(party.roster(), party.next_player(now.player), {})});
    panel_.player->show_guest(party.roster(), now.player);
    style_->set_text(now.is_tactics() ? tr("Classic") : tr("Tactics"));
    style_->setVisible(!now.mode.in_contest() && (now.standing.actions == 0 || now.standing.over()));
    panel_.pad->setVisible(real_dice_ && (!now.standing.tray.waiting || rerolling_) && !now.standing.over());
    panel_.tray->setVisible(!panel_.pad->isVisible());
}

void SoloScreen::show_odds() {
    const party::SoloView now = view();
    panel_.meter->setVisible(host().party.preferences().meter && !now.mode.contest && !now.standing.over());
    if (panel_.meter->isVisible()) {
        analyst_.solve();
        panel_.meter->present(analyst_, now.round->history().moments.back());
    }
    panel_.heading->set_text(heading_of(game_, *table_));
    panel_.heading->setVisible(!panel_.heading->caption().isEmpty());
    panel_.ending->set_stars(now.mode.stage > 0 ? std::optional(now.stars()) : std::nullopt);
}

void SoloScreen::come_to_rest() {
    const party::SoloView now = view();
    offer_controls();
    board_->present(now);
    panel_.tray->set_dice(now.standing.tray);
    panel_.score->present(game_.words.scoreline(*now.round), now.standing.tray.tokens);
    now.standing.tray.waiting ? panel_.story->weigh(game_.words.prospects(*now.round))
                              : panel_.story->tell(story_of(game_, *table_));
    panel_.controls->next().set_text(next_label());
    show_odds();
    if (now.standing.over() && !panel_.ending->isVisible()) {
        show_ending();
    }
}

void SoloScreen::show_ending() {
    const party::SoloView now = view();
    QString footnote = tr("Seed %1").arg(now.seed.value());
    if (const std::optional<std::string> code = table_->code()) {
        footnote += " · " + to_qt(*code);
    }
    panel_.ending->present(game_.words.ending(*now.round), footnote, now.won(), host().speed());
    host().speaker.play(now.won() ? Tune::fanfare : Tune::sigh);
    panel_.controls->next().setOpacity(0.45);
    guard_.hold();
}

} // namespace parlour::ui
