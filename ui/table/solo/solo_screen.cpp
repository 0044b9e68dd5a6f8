#include "ui/table/solo/solo_screen.hpp"

#include "ui/table/solo/log_sheet.hpp"

#include <QKeyEvent>

namespace parlour::ui {
namespace {

QRectF in_panel(qreal top, qreal height) {
    return {888, top, 368, height};
}

QString real_dice_prompt() {
    return SoloScreen::tr("Throw your own dice, then click or type both values above.");
}

} // namespace

SoloScreen::SoloScreen(Host& host, const GameListing& listing, std::unique_ptr<SoloGame> game,
                       const Record& record)
    : Screen(host), game_(std::move(game)), guard_([this] {
          next_->setOpacity(1);
          next_->set_text(tr("Again"));
      }) {
    game_->lay_out(*this, [this] {
        this->host().autosave(game_->record());
        come_to_rest();
    });
    add_panel();
    add_bar(listing.title,
            {{tr("Options"), Qt::Key_O, [this] { open_options(); }},
             {tr("Log"), Qt::Key_L, [this] { open<LogSheet>(*game_); }},
             {tr("Rules"), Qt::Key_F1, [this, book = listing.rulebook] { open<RulebookSheet>(book()); }}});
    ending_ = new EndingCard(root());
    begin(record);
}

void SoloScreen::add_panel() {
    tray_ = new DiceTray(root(), in_panel(78, 200));
    pad_ = new DicePad(root(), in_panel(78, 200));
    score_ = new ScorePanel(root(), in_panel(294, 102));
    auto* card = new Drawing(root(), in_panel(412, 190),
                             [](QPainter& painter, const QRectF& box) { draw_card(painter, box); });
    story_ = new Label(card, card->box().adjusted(22, 12, -20, -12), {}, {26, theme::ink, false, left});
    next_ = new Button(root(), in_panel(622, 88), Button::brass, {}, Qt::Key_Space, [this] { next(); });
    real_dice_switch_ =
        new Button(root(), in_panel(726, 48), Button::on_felt, {}, Qt::Key_D, [this] { toggle_real_dice(); });

    tactics_ = new Group(root(), in_panel(722, 56));
    for (std::size_t die = 0; die < rerolls_.size(); ++die) {
        const auto column = static_cast<int>(die);
        rerolls_[die] = new Button(tactics_, {column * 125.0, 0, 118, 52}, Button::wood, {},
                                   Qt::Key_1 + column, [this, die] { reroll(die); });
    }
    swap_ = new Button(tactics_, {250, 0, 118, 52}, Button::wood, tr("Swap"), Qt::Key_3,
                       [this] { act(solo::Swap{}); });
}

void SoloScreen::begin(const Record& record) {
    motion_.finish();
    game_->open(record);
    host().autosave(game_->record());
    ending_->put_away();
    guard_.drop();
    next_->setOpacity(1);
    rerolling_.reset();
    const DiceLook look = game_->dice_look();
    tray_->set_look(look);
    pad_->ask(look);
    rerolls_[0]->set_text(look[0].name);
    rerolls_[1]->set_text(look[1].name);
    come_to_rest();
}

void SoloScreen::next() {
    if (ending_->isVisible()) {
        if (guard_.swallows_press()) {
            next_->set_text(tr("Again? Hands off first"));
        } else {
            const Record last = game_->record();
            begin(fresh_round(last.game, host().fresh_seed(), &last));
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
        story_->set_text(real_dice_prompt());
    } else if (rerolling_) {
        act(solo::Reroll{*rerolling_, pad_->dice()[*rerolling_]});
    } else {
        act(solo::Roll{pad_->dice()});
    }
}

void SoloScreen::act(const solo::Action& action) {
    motion_.finish();
    if (!game_->offers(action)) {
        notify(tr("This round has reached the limit of 100,000 actions. Start a new one under Options."));
        return;
    }
    game_->act(action);
    host().autosave(game_->record());
    rerolling_.reset();
    pad_->ask(game_->dice_look());
    offer_controls();

    story_->setOpacity(0.35);
    if (real_dice_) {
        tray_->set_dice(game_->standing().tray.dice);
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

void SoloScreen::toggle_real_dice() {
    motion_.finish();
    real_dice_ = !real_dice_;
    rerolling_.reset();
    pad_->ask(game_->dice_look());
    come_to_rest();
    if (pad_->isVisible()) {
        story_->set_text(real_dice_prompt());
    }
}

void SoloScreen::open_options() {
    motion_.finish();
    const Record playing = game_->record();
    open<OptionsSheet>(
        OptionsSheet::Contents{.playing = playing,
                               .next = fresh_round(playing.game, host().fresh_seed(), &playing),
                               .options = game_->options(),
                               .check = [this](const Record& record) { game_->check(record); },
                               .start = [this](const Record& record) { begin(record); }});
}

bool SoloScreen::take_key(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Escape && rerolling_) {
        rerolling_.reset();
        come_to_rest();
        return true;
    }
    return (pad_->isVisible() && pad_->take_key(event.key())) || game_->take_key(event.key());
}

void SoloScreen::offer_controls() {
    const Standing standing = game_->standing();
    const bool deciding = standing.tray.waiting && !rerolling_;
    tactics_->setVisible(deciding);
    swap_->setEnabled(game_->offers(solo::Swap{}));
    real_dice_switch_->setVisible(!deciding);
    real_dice_switch_->set_text(real_dice_ ? tr("Use the dice on screen") : tr("Use my own dice"));
    pad_->setVisible(real_dice_ && !deciding && !standing.over());
    tray_->setVisible(!pad_->isVisible());
}

void SoloScreen::come_to_rest() {
    const Standing standing = game_->standing();
    offer_controls();
    game_->show();
    tray_->set_dice(standing.tray.dice);
    score_->present(game_->scoreline(), standing.tray.tokens);
    story_->setOpacity(1);
    story_->set_text(standing.tray.waiting
                         ? tr("Keep this throw for free, or spend a token to reroll one die or swap the two.")
                         : game_->story());

    if (!standing.over()) {
        next_->set_text(pad_->isVisible() ? tr("Play these dice")
                                          : (standing.tray.waiting ? tr("Keep") : game_->throw_label()));
    } else if (!ending_->isVisible()) {
        ending_->present(game_->ending(), tr("Seed %1").arg(standing.seed),
                         standing.result == solo::Result::won, host().settings().speed());
        next_->set_text(tr("Again"));
        next_->setOpacity(0.45);
        guard_.hold();
    }
}

Record fresh_round(std::string_view game, Seed seed, const Record* last) {
    Record record{.game = std::string(game), .seed = seed};
    if (last != nullptr) {
        record.rules = last->rules;
        if (last->setup.contains("board")) {
            record.setup["board"] = last->setup["board"];
        }
    }
    return record;
}

std::vector<Rule> solo_table_rules() {
    return {{key_picture(Qt::Key_D), SoloScreen::tr("Your own dice"),
             SoloScreen::tr("Prefer real dice? Press D, then click or type what you threw.")},
            {key_picture(Qt::Key_O), SoloScreen::tr("House rules"),
             SoloScreen::tr(
                 "Options has other ways to play, and the animation speed. Your round is always saved.")}};
}

} // namespace parlour::ui
