#include "ui/party/tonight_sheet.hpp"

#include "host/evening_pages.hpp"
#include "ui/party/game_listing.hpp"
#include "ui/party/guest_picker.hpp"
#include "ui/party/guests_sheet.hpp"

namespace parlour::ui {
namespace {

QString points_words(const App& app) {
    QStringList games;
    auto sentence = +[](const QString& all) { return all; };
    for (const GameListing& game : app.games()) {
        if (game.points_words != nullptr) {
            sentence = game.points_words;
        } else {
            games << QString("%1 %2").arg(game.title).arg(game.points);
        }
    }
    return sentence(games.join(", "));
}

QString record_words(const party::Tally& tally, const GameListing& game) {
    if (tally.rounds == 0) {
        return TonightSheet::tr("Not played yet.");
    }
    QStringList facts{TonightSheet::tr("Won %1 of %2").arg(tally.wins).arg(tally.rounds)};
    if (tally.longest_streak > 1) {
        facts << TonightSheet::tr("%1 in a row, at best %2").arg(tally.streak).arg(tally.longest_streak);
    }
    if (tally.choices > 0) {
        facts << TonightSheet::tr("%1% best choices").arg(qRound(100.0 * tally.best_choices / tally.choices));
    }
    if (!tally.stars.empty()) {
        facts << TonightSheet::tr("tour stars: %1").arg(tally.all_stars());
    }
    QStringList bests;
    for (const auto& [category, merit] : tally.best) {
        bests << (game.best_words != nullptr ? game.best_words(category, merit) : QString::number(merit));
    }
    return facts.join(" · ") +
           (bests.isEmpty() ? QString() : '\n' + TonightSheet::tr("Best: %1").arg(bests.join(" · ")));
}

Lettering record_lettering() {
    return {19, theme::ink, false, top_left};
}

constexpr qreal record_tile = 104;

} // namespace

TonightSheet::TonightSheet(PartyScreen& screen)
    : PartySheet(screen, tr("Tonight"), {1240, 760}), chosen_(party().player()),
      board_(new Pager({.size = {360, 46}, .gap = 5}, 0,
                       [this](std::size_t index) { return make_score(index); })),
      empty_(new Panel(
          {}, column({Box(new Drawing(art("shell/art/trophy"))).tall(170),
                      new Label(tr("Finish any game to get on the board."), {26, theme::soft_ink})}))),
      whose_(new GuestChip(GuestChip::on_card, tr("No name"), shortcut::player, [this, &screen] {
          screen.open_over<GuestPicker>(
              tr("Whose record?"), chosen_, [this](const std::vector<party::GuestId>& guests) {
                  chosen_ = guests.empty() ? party::GuestId::nobody : guests.front();
              });
      })) {
    const auto record_height = [this](qreal width) {
        qreal height = 0;
        for (const GameListing& game : app().games()) {
            const QString words = record_words(tallies_[std::string(game.name)], game);
            height =
                std::max(height, text_size(words, record_lettering(), width - record_tile - 37).height());
        }
        return std::max(height, line_height(19) * 2) + line_height(22) + 14;
    };
    record_ = new Pager({.size = {2000, 0}, .height_for = record_height, .stretch = true, .has_keys = false},
                        0, [this](std::size_t game) { return make_record(game); });
    add_foot_button(tr("Guests"), shortcut::guests, [&screen] { screen.open_over<GuestsSheet>(); });
    claim_ = add_foot_button(tr("Claim the nameless round"), shortcut::claim, [this] { claim(); });
    finale_ = add_foot_button(tr("Finale"), shortcut::finale,
                              [this] { app().host.begin(std::make_unique<host::Finale>(party())); });
    add_foot_note(points_words(app()));
    add_main_button(tr("Back"));
    const Box tonight = stack({board_, empty_}).fill(4);
    const Box all_time =
        column({row({new Label(tr("All time"), {28, theme::ink, true, left}), Box(whose_).fill()}),
                Box(record_).fill()})
            .fill(5);
    lay(by_width(row({tonight, all_time}).spaced(28), column({tonight, all_time}).spaced(20), 900));
    present();
}

Item* TonightSheet::make_score(std::size_t index) {
    const party::Score& score = scores_.at(index);
    const auto rank = 1 + std::ranges::count_if(scores_, [&](const party::Score& other) {
                          return other.points > score.points;
                      });
    auto* chip = new GuestChip(GuestChip::on_card, tr("No name"), 0, [this, guest = score.guest] {
        chosen_ = guest;
        present();
    });
    return new Panel(
        strip_ground(rank == 1 && score.points > 0),
        row({Box(one_line(QString("%1.").arg(rank), {22, theme::ink, true, right})).at_least(38),
             Box(chip->show_guest(party().roster(), score.guest)).fill().padded(0, 2),
             one_line(tr("won %1 of %2").arg(score.wins).arg(score.rounds),
                      {18, theme::soft_ink, false, right}),
             Box(one_line(QString::number(score.points), {28, theme::ink, true, right})).at_least(38)})
            .spaced(8)
            .padded(8, 0));
}

Item* TonightSheet::make_record(std::size_t game) const {
    const GameListing& listing = app().games().at(game);
    const auto tally = tallies_.find(listing.name);
    const QString words = record_words(tally == tallies_.end() ? party::Tally() : tally->second, listing);
    return new Panel(strip_ground(), row({Box(new Drawing(art(listing.tile()))).wide(record_tile),
                                          column({new Label(listing.title, {22, theme::ink, true, left}),
                                                  new Label(words, record_lettering())})
                                              .spaced(0)
                                              .fill()})
                                         .padded(12, 6));
}

void TonightSheet::claim() {
    const std::string game = party().book().unclaimed().value();
    screen().open_over<GuestPicker>(
        tr("Who played the last round of %1?").arg(app().game(game).title), party::GuestId::nobody,
        [this, game](const std::vector<party::GuestId>& guests) {
            chosen_ = guests.empty() ? party::GuestId::nobody : guests.front();
            party().change_guests([&](party::GuestBook& book) { book.claim(game, chosen_); });
        });
}

void TonightSheet::present() {
    const party::GuestBook& book = party().book();
    scores_ = book.tonight(party().now());
    tallies_ = book.tallies(chosen_);
    board_->set_count(scores_.size());
    empty_->setVisible(scores_.empty());
    finale_->setVisible(std::ranges::any_of(
        scores_, [](const party::Score& score) { return score.guest != party::GuestId::nobody; }));
    whose_->show_guest(book.roster(), chosen_);
    record_->set_count(app().games().size());
    const std::optional<std::string> game = book.unclaimed();
    claim_->setVisible(game && std::ranges::count(app().games(), *game, &GameListing::name) > 0);
}

} // namespace parlour::ui
