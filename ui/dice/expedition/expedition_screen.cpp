#include "ui/dice/expedition/expedition_screen.hpp"

#include "ui/dice/code_sheet.hpp"
#include "ui/dice/expedition/choices.hpp"
#include "ui/dice/expedition/level_sheet.hpp"
#include "ui/dice/expedition/summary.hpp"
#include "ui/dice/odds_words.hpp"
#include "ui/dice/solo_screen.hpp"

#include <QTimer>

namespace parlour::ui {

using party::Expedition;

ExpeditionScreen::ExpeditionScreen(App& app, const SoloGame& game,
                                   std::unique_ptr<party::ExpeditionTable> table)
    : PartyScreen(app), game_(game), table_(std::move(table)),
      players_(*this, [this]() -> party::SoloTable& { return *table_; }),
      player_(
          new GuestChip(GuestChip::on_felt, tr("Who is playing?"), Qt::Key_N, [this] { players_.pick(); })),
      bag_(new Bag(*this, game, [this]() -> const party::Table& { return *table_; })),
      hint_(link(tr("Hint"), Qt::Key_H,
                 [this] { offer_hint(*this, table_->view({}, {}), [this] { give_hint(); }); })),
      guard_([] {}) {
    connect(&players_, &SoloPlayers::changed, this, &ExpeditionScreen::present);
    const Box who = Box(player_).aligned(Qt::AlignLeft);
    const Box heading = by_width(row({who.fill(3), Box(question_).fill(6), Box(standing_).fill(3)}),
                                 column({row({who.fill(), Box(standing_).fill()}), question_}));
    lay(body_);
    lay_under_bar(
        back_link(), game.map().title,
        {bag_, hint_,
         link(tr("Rules"), shortcut::rules,
              [this] { open<RulebookSheet>(Rulebook{expedition_page(game_)}); })},
        stack({column({Box(trail_).at_most(1500), heading, Box(body_).fill().padded(6, 4)}).spaced(8),
               confetti_}));
    players_.seat();
    app.party.save(*table_);
    app.speaker.wake();
    present();
    if (expedition().phase() == Expedition::Phase::over) {
        guard_.hold();
        QTimer::singleShot(0, this, &ExpeditionScreen::celebrate);
    }
}

void ExpeditionScreen::celebrate() {
    if (expedition().is_finished()) {
        app().speaker.play(Tune::fanfare);
        confetti_->burst(app().speed());
    }
}

void ExpeditionScreen::present() {
    const Expedition::Phase phase = expedition().phase();
    const party::SoloView view = table_->view({}, {});
    worker_.cancel();
    dye_felt(game_.map().rooms.at(static_cast<std::size_t>(expedition().room().number - 1)).hue);
    player_->show_guest(app().party.roster(), view.player);
    bag_->present();
    trail_->present(game_, expedition());
    hint_->setVisible(phase == Expedition::Phase::placing || phase == Expedition::Phase::offer);
    standing_->set_text((view.mode.helped ? tr("helped") : level_words(expedition().start())) + " · " +
                        points_words(expedition().score()));
    if (phase == Expedition::Phase::over) {
        show_end();
        return;
    }
    // Nothing has the focus, so that a Space too many picks nothing.
    focus(nullptr);
    ExpeditionChoices choices =
        ExpeditionChoices::at(game_, expedition(), [this](std::size_t option) { choose(option); });
    question_->set_text(choices.question);
    body_->replace(choices.layout);
    odds_ = std::move(choices.odds);
    if (phase == Expedition::Phase::door) {
        work_out_odds();
    }
}

void ExpeditionScreen::choose(std::size_t option) {
    const bool picking = expedition().phase() == Expedition::Phase::offer;
    if (!table_->choose(option)) {
        return;
    }
    app().party.save(*table_);
    app().speaker.play(picking ? Tune::score : Tune::token);
    expedition().phase() == Expedition::Phase::playing ? app().go.resume(table_->record()) : present();
}

void ExpeditionScreen::give_hint() {
    table_->take_hint();
    app().party.save(*table_);
    present();
    work_out_odds();
}

void ExpeditionScreen::work_out_odds() {
    worker_.start([this, &map = expedition().map(),
                   rounds = expedition().prospects()](const dice::Budget& budget) -> Callback {
        try {
            return [this, chances = party::chances_of(map, rounds, budget)] { show_odds(chances); };
        } catch (const Fault&) {
            return [this] { notify(too_large_for_odds()); };
        }
    });
}

void ExpeditionScreen::show_odds(const std::vector<double>& chances) {
    const bool ranked = expedition().phase() != Expedition::Phase::door;
    for (std::size_t option = 0; option < odds_.size(); ++option) {
        const bool best = ranked && chances.at(option) == std::ranges::max(chances);
        QString words = percent(chances.at(option));
        if (expedition().phase() == Expedition::Phase::offer) {
            words =
                tr("%1 to win room %2").arg(words).arg(Expedition::judged_in(expedition().picks().size()));
        }
        odds_[option]->set_text(ranked ? words : tr("%1 to win, with best play").arg(words));
        odds_[option]->set_emphasis(best || !ranked ? theme::green : theme::soft_ink, best || !ranked);
    }
}

void ExpeditionScreen::show_end() {
    question_->set_text(summary_headline(expedition()));
    auto* again = new Button(Button::brass, tr("Another expedition"), shortcut::next, [this] {
        if (!guard_.swallows_press()) {
            open<LevelSheet>(game_);
        }
    });
    auto* share = link(tr("Share its code"), Qt::Key_S, [this] { open<CodeSheet>(table_->code()); });
    body_->replace(column({expedition_summary(game_, *table_, app().party, review_).fill(),
                           row({space(), share, Box(again).at_least(380, 64), space()})}));
    if (!review_) {
        worker_.start([this, whole = expedition()](const dice::Budget& budget) -> Callback {
            try {
                return [this, review = party::review_of(whole, budget)] {
                    review_ = review;
                    show_end();
                };
            } catch (const Fault&) {
                return [this] { notify(too_large_for_odds()); };
            }
        });
    }
}

std::unique_ptr<PartyScreen> screen_of_expedition(App& app, const SoloGame& game, const Record& record) {
    auto table = app.party.open_as<party::ExpeditionTable>(record);
    if (table->expedition().phase() == Expedition::Phase::playing) {
        return std::make_unique<SoloScreen>(app, game, record);
    }
    return std::make_unique<ExpeditionScreen>(app, game, std::move(table));
}

} // namespace parlour::ui
