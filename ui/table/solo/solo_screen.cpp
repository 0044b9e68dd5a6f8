#include "ui/table/solo/solo_screen.hpp"

#include "ui/table/solo/log_sheet.hpp"

#include "ui/table/solo/contest_sheets.hpp"
#include "ui/table/solo/dice_pad.hpp"
#include "ui/table/solo/dice_tray.hpp"
#include "ui/table/solo/ending_card.hpp"
#include "ui/table/solo/more_sheet.hpp"
#include "ui/table/solo/odds_meter.hpp"
#include "ui/table/solo/odds_words.hpp"
#include "ui/table/solo/review_sheet.hpp"
#include "ui/table/solo/score_panel.hpp"
#include "ui/table/solo/solo_controls.hpp"
#include "ui/table/solo/solo_listing.hpp"
#include "ui/table/solo/story_card.hpp"
#include <QDate>
#include <QKeyEvent>

namespace parlour::ui {
namespace {

QRectF in_panel(qreal top, qreal height) {
    return {888, top, 368, height};
}

QString heading_of(const Occasion& occasion, const SoloGame& game) {
    QStringList parts;
    if (const auto& contest = occasion.contest) {
        parts << SoloScreen::tr("%1 (%2 of %3)")
                     .arg(guest_name(*contest, contest->finishes.size()),
                          QString::number(contest->finishes.size() + 1),
                          QString::number(contest->guests.size()));
    } else if (occasion.stage > 0) {
        parts << QString("%1. %2")
                     .arg(occasion.stage)
                     .arg(game.stages().at(static_cast<std::size_t>(occasion.stage - 1)).name);
    } else if (!occasion.daily.empty()) {
        parts << SoloScreen::tr("Daily round, %1")
                     .arg(QLocale().toString(QDate::fromString(to_qt(occasion.daily), Qt::ISODate), "d MMM"));
    }
    if (occasion.helped) {
        parts << SoloScreen::tr("helped");
    }
    return parts.join(" · ");
}

QString real_dice_prompt() {
    return SoloScreen::tr("Throw your own dice, then click or type both values above.");
}

} // namespace

SoloScreen::SoloScreen(Host& host, const GameListing& listing, std::unique_ptr<SoloGame> game,
                       const Record& record)
    : Screen(host), game_(std::move(game)), guard_([this] {
          controls_->next().setOpacity(1);
          controls_->next().set_text(next_label());
      }),
      analyst_([this] { odds_arrived(); }) {
    game_->lay_out(root(), host.settings(), [this] {
        save();
        come_to_rest();
    });
    add_panel();
    style_ = add_bar(listing.title,
                     {{tr("Tactics"), Qt::Key_T, [this] { switch_style(); }},
                      {tr("More"), Qt::Key_M, [this] { open<MoreSheet>(*game_, [this] { show_odds(); }); }},
                      {tr("Options"), Qt::Key_O, [this] { open_options(); }},
                      {tr("Log"), Qt::Key_L, [this] { open<LogSheet>(*game_); }},
                      {tr("Rules"), Qt::Key_F1,
                       [this, book = listing.rulebook] {
                           Rulebook pages = book();
                           if (tactics_) {
                               pages.insert(pages.begin(), tactics_page());
                           }
                           open<RulebookSheet>(pages);
                       }}})
                 .first();
    heading_ =
        new Label(root(), {262, 14, style_->scenePos().x() - 274, 42}, {}, {22, theme::on_felt, true, left});
    ending_ = new EndingCard(root(), game_->board_centre());
    host.speaker().wake();
    begin(record);
}

void SoloScreen::add_panel() {
    meter_ = new OddsMeter(root(), {714, 62, 162, 74});
    tray_ = new DiceTray(root(), in_panel(78, 200));
    pad_ = new DicePad(root(), in_panel(78, 200));
    score_ = new ScorePanel(root(), in_panel(294, 102));
    story_ = new StoryCard(root(), in_panel(410, 190));
    controls_ = new SoloControls(
        root(), in_panel(612, 176),
        {.next = [this] { next(); },
         .reroll = [this](std::size_t die) { reroll(die); },
         .cancel_reroll = [this] { cancel_reroll(); },
         .swap = [this] { act(solo::Swap{}); },
         .hint = [this] { with_odds([this] { give_hint(); }); },
         .take_back = [this] { take_back(); },
         .review =
             [this] {
                 with_odds([this] { open<ReviewSheet>(*game_, *analyst_.solution(), occasion_.helped); });
             },
         .toggle_real_dice = [this] { toggle_real_dice(); }});
}

void SoloScreen::begin(const Record& record) {
    motion_.finish();
    game_->open(with_pieces_placed(record));
    occasion_ = Occasion::of(record);
    game_->set_fixed(occasion_.is_special());
    tactics_ = game_->history().moments.front().tray.tokens > 0;
    real_dice_ = real_dice_ && !occasion_.is_special();
    awaiting_odds_ = {};
    analyst_.follow(*game_);
    if (tactics_) {
        analyst_.solve();
    }
    save();

    ending_->put_away();
    guard_.drop();
    controls_->next().setOpacity(1);
    rerolling_.reset();
    const DiceLook look = game_->dice_look();
    tray_->set_look(look);
    pad_->ask(look);
    controls_->name_dice(look);
    come_to_rest();
}

Record SoloScreen::record() const {
    Record record = game_->record();
    record.table = occasion_.notes();
    return record;
}

void SoloScreen::save() {
    if (const auto& contest = occasion_.contest) {
        const std::size_t guest = contest->finishes.size();
        occasion_.guest = contest->guests[guest].empty() ? guest_name(*contest, guest).toStdString()
                                                         : contest->guests[guest];
    } else if (!game_->standing().over()) {
        occasion_.guest = host().settings().get(guest_setting, std::string());
    }
    judge();
    host().autosave(record());
}

void SoloScreen::next() {
    if (ending_->isVisible()) {
        if (guard_.swallows_press()) {
            controls_->next().set_text(tr("Again? Hands off first"));
        } else {
            move_on();
        }
        return;
    }
    motion_.finish();
    const Standing standing = game_->standing();
    if (standing.over()) {
        return;
    }
    if (standing.tray.waiting && !rerolling_) {
        act(solo::Keep{});
    } else if (!real_dice_) {
        act(solo::Roll{});
    } else if (!pad_->complete()) {
        story_->tell(real_dice_prompt());
    } else if (rerolling_) {
        act(solo::Reroll{*rerolling_, pad_->dice()[*rerolling_]});
    } else {
        act(solo::Roll{pad_->dice()});
    }
}

void SoloScreen::move_on() {
    // Stars and rankings need the verdict. Their boards are solved long before a round can end.
    if (occasion_.is_special()) {
        analyst_.wait();
    }
    const Standing standing = game_->standing();
    const bool won = standing.result == solo::Result::won;
    if (!occasion_.contest || occasion_.ranked) {
        begin(round_after(record(), won, host().fresh_seed()));
        return;
    }
    solo::Contest contest = *occasion_.contest;
    contest.finishes.push_back({won, standing.turns, occasion_.judgement.value_or(solo::Judgement()).cost});
    Record again = game_->record();
    if (!occasion_.is_last_guest()) {
        again.actions.clear();
        again.table = Occasion{.contest = contest}.notes();
        begin(again);
        return;
    }
    occasion_.ranked = true;
    save();
    offer_controls();
    controls_->next().set_text(next_label());
    open<RankingSheet>(contest, again.game, code_of(*game_));
    host().speaker().play(Tune::fanfare);
}

QString SoloScreen::next_label() const {
    const Standing standing = game_->standing();
    if (!standing.over()) {
        return pad_->isVisible() ? tr("Play these dice")
                                 : (standing.tray.waiting ? tr("Keep") : game_->throw_label());
    }
    if (occasion_.contest && !occasion_.ranked) {
        return occasion_.is_last_guest() ? tr("See the ranking") : tr("Next guest");
    }
    if (occasion_.stage > 0) {
        return standing.result == solo::Result::won && occasion_.stage < solo::stage_count ? tr("Next stage")
                                                                                           : tr("Again");
    }
    return occasion_.is_special() ? tr("Play Tactics") : tr("Again");
}

void SoloScreen::act(const solo::Action& action) {
    motion_.finish();
    if (!game_->offers(action)) {
        notify(tr("This round has reached the limit of 100,000 actions. Start a new one under Options."));
        return;
    }
    game_->act(action);
    awaiting_odds_ = {};
    save();
    rerolling_.reset();
    pad_->ask(game_->dice_look());
    offer_controls();

    story_->fade();
    if (real_dice_) {
        tray_->set_dice(game_->standing().tray);
    } else {
        tray_->animate(action, game_->standing().tray.dice, motion_);
    }
    game_->animate(motion_);
    motion_.then([this] { come_to_rest(); });
    motion_.play(host().settings().speed());
}

void SoloScreen::reroll(std::size_t die) {
    if (!real_dice_) {
        act(solo::Reroll{die});
        return;
    }
    motion_.finish();
    solo::Dice kept = game_->standing().tray.dice;
    kept[die] = 0;
    rerolling_ = die;
    pad_->ask(game_->dice_look(), kept);
    come_to_rest();
}

void SoloScreen::cancel_reroll() {
    rerolling_.reset();
    come_to_rest();
}

void SoloScreen::take_back() {
    motion_.finish();
    if (solo::can_take_back(game_->history())) {
        game_->undo();
        occasion_.helped = true;
        awaiting_odds_ = {};
        rerolling_.reset();
        save();
        come_to_rest();
    }
}

void SoloScreen::switch_style() {
    const int preset = tactics_ ? solo::classic_preset : solo::tactics_preset;
    begin(solo::round_of({game_->record().game, preset, host().fresh_seed()}));
}

void SoloScreen::with_odds(Callback deed) {
    motion_.finish();
    awaiting_odds_ = std::move(deed);
    analyst_.solve();
    if (analyst_.solution() || analyst_.gave_up()) {
        odds_arrived();
    } else {
        story_->advise(tr("Working out the odds…"));
    }
}

void SoloScreen::odds_arrived() {
    if (tactics_ && game_->standing().over() && !occasion_.judgement) {
        save();
    }
    if (!motion_.busy()) {
        show_odds();
    }
    if (const Callback deed = std::exchange(awaiting_odds_, {})) {
        analyst_.gave_up() ? notify(too_large_for_odds()) : deed();
    }
}

void SoloScreen::give_hint() {
    const solo::Solution& solution = *analyst_.solution();
    if (game_->standing().tray.waiting) {
        occasion_.helped = true;
        save();
        show_odds();
        story_->advise(hint(solution.goal(), solution.choices(game_->moment()), game_->dice_look()));
    }
}

void SoloScreen::judge() {
    if (tactics_ && game_->standing().over() && analyst_.solution()) {
        occasion_.judgement = solo::review(*analyst_.solution(), game_->history()).judgement;
    }
}

void SoloScreen::show_odds() {
    const Standing standing = game_->standing();
    meter_->setVisible(host().settings().get(meter_setting, false) && !occasion_.contest && !standing.over());
    if (meter_->isVisible()) {
        analyst_.solve();
        meter_->present(analyst_, game_->moment());
    }
    heading_->set_text(heading_of(occasion_, *game_));
    ending_->set_stars(occasion_.stage > 0 ? std::optional(solo::stars(standing.result == solo::Result::won,
                                                                       occasion_.helped, occasion_.judgement))
                                           : std::nullopt);
}

void SoloScreen::toggle_real_dice() {
    motion_.finish();
    real_dice_ = !real_dice_;
    rerolling_.reset();
    pad_->ask(game_->dice_look());
    come_to_rest();
    if (pad_->isVisible()) {
        story_->tell(real_dice_prompt());
    }
}

Record SoloScreen::with_pieces_placed(Record record) const {
    if (record.setup.size() == 1 && record.setup.contains("board")) {
        record.setup = game_->start_on(record.setup["board"]);
    }
    return record;
}

void SoloScreen::open_options() {
    motion_.finish();
    const Record playing = record();
    const Record next = fresh_round(playing.game, host().fresh_seed(), &playing);
    std::vector<Option> options = game_->options();
    for (const Work& work : host().own_works(playing.game)) {
        std::ranges::find(options, "board", &Option::key)
            ->answers.push_back({board_in(work), shown_name(work)});
    }
    // Where the pieces stood on one board means nothing on another.
    const auto settled = [this, board = next.setup.value("board", Json())](Record record) {
        if (record.setup.value("board", Json()) != board) {
            record.setup = {{"board", record.setup["board"]}};
        }
        return with_pieces_placed(record);
    };
    open<OptionsSheet>(OptionsSheet::Contents{
        .playing = playing,
        .next = next,
        .options = options,
        .check = [this, settled](const Record& record) { game_->normalised(settled(record)); },
        .start = [this, settled](const Record& record) { begin(settled(record)); }});
}

bool SoloScreen::take_key(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Escape && rerolling_) {
        cancel_reroll();
        return true;
    }
    return (pad_->isVisible() && pad_->take_key(event.key())) || game_->take_key(event.key());
}

void SoloScreen::offer_controls() {
    const Standing standing = game_->standing();
    const bool deciding = standing.tray.waiting && !rerolling_;
    const bool contest = occasion_.contest && !occasion_.ranked;
    controls_->offer({.tactics = tactics_,
                      .deciding = deciding,
                      .rerolling = rerolling_.has_value(),
                      .over = standing.over(),
                      .can_swap = game_->offers(solo::Swap{}),
                      .can_take_back = tactics_ && solo::can_take_back(game_->history()),
                      .contest = contest,
                      .own_dice_allowed = !occasion_.is_special(),
                      .real_dice = real_dice_});
    style_->set_text(tactics_ ? tr("Classic") : tr("Tactics"));
    style_->setVisible(!contest && (standing.actions == 0 || standing.over()));
    pad_->setVisible(real_dice_ && !deciding && !standing.over());
    tray_->setVisible(!pad_->isVisible());
}

QString SoloScreen::story() const {
    if (game_->standing().actions == 0 && occasion_.contest) {
        return tr("%1, take the laptop.")
                   .arg(guest_name(*occasion_.contest, occasion_.contest->finishes.size())) +
               ' ' + game_->story();
    }
    if (game_->standing().actions == 0 && occasion_.stage > 0) {
        return game_->stages().at(static_cast<std::size_t>(occasion_.stage - 1)).idea + ' ' + game_->story();
    }
    return game_->story();
}

void SoloScreen::come_to_rest() {
    const Standing standing = game_->standing();
    offer_controls();
    game_->show();
    tray_->set_dice(standing.tray);
    score_->present(game_->scoreline(), standing.tray.tokens);
    standing.tray.waiting ? story_->weigh(game_->prospects()) : story_->tell(story());
    controls_->next().set_text(next_label());
    show_odds();
    if (standing.over() && !ending_->isVisible()) {
        show_ending();
    }
}

void SoloScreen::show_ending() {
    const Standing standing = game_->standing();
    QString footnote = tr("Seed %1").arg(standing.seed);
    if (const std::optional<std::string> code = code_of(*game_)) {
        footnote += " · " + to_qt(*code);
    }
    ending_->present(game_->ending(), footnote, standing.result == solo::Result::won,
                     host().settings().speed());
    host().speaker().play(standing.result == solo::Result::won ? Tune::fanfare : Tune::sigh);
    controls_->next().setOpacity(0.45);
    guard_.hold();
}

} // namespace parlour::ui
