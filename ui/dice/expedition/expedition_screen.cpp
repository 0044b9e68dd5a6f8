#include "ui/dice/expedition/expedition_screen.hpp"

#include "ui/dice/code_sheet.hpp"
#include "ui/dice/expedition/choices.hpp"
#include "ui/dice/expedition/level_sheet.hpp"
#include "ui/dice/expedition/summary.hpp"
#include "ui/dice/odds_words.hpp"
#include "ui/dice/solo_presenter.hpp"

#include <QTimer>

namespace parlour::ui {

using dice::Expedition;

ExpeditionScreen::ExpeditionScreen(App& app, const SoloGame& game)
    : PartyScreen(app), game_(game), table_(app.host.watch<dice::SoloTable>()),
      player_(new GuestChip(GuestChip::on_felt, tr("Who is playing?"), shortcut::player,
                            [this] { pick_player(*this, table_); })),
      bag_(new Bag(*this, game)) {
    const Box who = Box(player_).aligned(Qt::AlignLeft);
    const Box heading = by_width(row({who.fill(3), Box(question_).fill(6), Box(standing_).fill(3)}),
                                 column({row({who.fill(), Box(standing_).fill()}), question_}));
    lay(body_);
    lay_under_bar(
        back_link(), game.map().title, {bag_, offer_button(Button::on_felt, "hint"), rules_link([&game] {
                                            return Rulebook{expedition_page(game)};
                                        })},
        stack({column({Box(rooms_).at_most(1500), heading, Box(body_).fill().padded(6, 4)}).spaced(8),
               confetti_}));
    app.speaker.wake();
    present(true);
    if (table_->progress().closed) {
        // The Space that left the last round must not leave the end unseen.
        app.host.hold_presses();
    }
    if (expedition_in(table_.view()).is_finished()) {
        QTimer::singleShot(0, this, [this] {
            this->app().speaker.play(Tune::fanfare);
            confetti_->burst(this->app().speed());
        });
    }
}

bool ExpeditionScreen::follow(const party::Change& change) {
    const auto* step = std::any_cast<dice::SoloTable::Step>(&change.step);
    const bool chosen = change.made && step != nullptr && std::holds_alternative<dice::Choose>(step->command);
    const dice::SoloView view = table_.view();
    if (chosen) {
        app().speaker.play(expedition_in(view).phase() == Expedition::Phase::door ? Tune::score
                                                                                  : Tune::token);
    }
    if (expedition_in(view).is_in_room()) {
        return false;
    }
    if (change.made) {
        present(chosen);
    }
    return true;
}

void ExpeditionScreen::present(bool fresh) {
    const dice::SoloView view = table_.view();
    const auto& own = std::any_cast<const dice::ExpeditionView&>(view.detail);
    const Expedition& expedition = *own.expedition;
    const WayWords words = way_words(game_, view);
    dye_felt(words.hue);
    player_->show_guest(app().party.roster(), view.player);
    bag_->present(view);
    rooms_->present(game_, expedition);
    set_offers(view.offers.has(dice::Request::hint) ? Offers{{hint_offer(*this, table_, words)}} : Offers());
    standing_->set_text((view.helped ? tr("helped") : level_words(expedition.start())) + " · " +
                        points_words(expedition.score()));
    if (own.too_large) {
        notify(too_large_for_odds());
    }
    if (expedition.phase() == Expedition::Phase::over) {
        if (fresh) {
            show_end(view);
        }
        if (own.review && own.review->decisions > 0) {
            choices_->set_text(
                tr("%1 of your %2 choices were the best.").arg(own.review->best).arg(own.review->decisions));
        }
        return;
    }
    if (fresh) {
        // Nothing has the focus, so that a Space too many picks nothing.
        focus(nullptr);
        ExpeditionChoices choices = ExpeditionChoices::at(
            game_, view, [this](std::size_t option) { table_.send(dice::Choose{option}); });
        question_->set_text(choices.question);
        body_->replace(choices.layout);
        odds_ = std::move(choices.odds);
    }
    show_odds(expedition, own.chances);
}

void ExpeditionScreen::show_odds(const Expedition& expedition, const std::vector<double>& chances) {
    for (std::size_t option = 0; option < chances.size(); ++option) {
        const bool best = chances[option] == std::ranges::max(chances);
        odds_.at(option)->set_text(
            tr("%1 to win room %2").arg(percent(chances[option])).arg(expedition.opponents_room().number));
        odds_.at(option)->set_emphasis(best ? theme::green : theme::soft_ink, best);
    }
}

void ExpeditionScreen::show_end(const dice::SoloView& view) {
    question_->set_text(summary_headline(expedition_in(view)));
    choices_ = new Label({}, {21, theme::soft_ink});
    auto* again = new Button(Button::brass, tr("Another expedition"), shortcut::next, [this] {
        if (!app().host.swallows_press()) {
            open<LevelSheet>(game_);
        }
    });
    auto* share = link(tr("Share its code"), dice_key::share, [this] { open<CodeSheet>(table_->code()); });
    body_->replace(column({expedition_summary(game_, view, app(), choices_).fill(),
                           row({space(), share, Box(again).at_least(380, 64), space()})}));
}

} // namespace parlour::ui
