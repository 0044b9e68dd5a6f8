#include "ui/shell/menu.hpp"

#include "ui/shell/shortcut_chip.hpp"

#include "ui/kit/choice_card.hpp"
#include "ui/party/guests_sheet.hpp"
#include "ui/party/saves_sheet.hpp"
#include "ui/party/tonight_sheet.hpp"

#include "ui/party/files.hpp"
#include <ranges>

namespace parlour::ui {
namespace {

auto games_with_tiles(const App& app) {
    return app.games() |
           std::views::filter([](const GameListing& game) { return game.together_for.empty(); });
}

Artist tile_picture(const QString& name) {
    return [name](QPainter& painter, const QRectF& box) {
        QRectF picture({}, QSizeF(4, 3).scaled(box.size(), Qt::KeepAspectRatio));
        picture.moveCenter(box.center());
        draw_art(painter, name, picture);
        // A frame of card stock rounds the picture's corners.
        outline_rounded(painter, inset(picture, -3), 16, QPen(theme::card, 8));
    };
}

} // namespace

Menu::Menu(App& app, Router& router, std::string_view last) : PartyScreen(app) {
    std::vector<Box> tiles;
    for (const GameListing& game : games_with_tiles(app)) {
        shortcuts_ << new Panel;
        const ChoiceCard::Face face{tile_picture(game.tile()),
                                    game.title,
                                    game.tagline,
                                    game.players + "  ·  " + game.length,
                                    tr("Play"),
                                    40,
                                    shortcuts_.last()};
        tiles_ << new ChoiceCard(face, shortcut::first_choice + static_cast<int>(tiles.size()),
                                 [&app, &game] { app.host.play(game.name); });
        tiles_.last()->setObjectName(to_qt(game.name));
        tiles.emplace_back(tiles_.last());
        if (tiles.size() == 1 || game.name == last ||
            (!last.empty() && game.name == app.game(last).together_for)) {
            focus(tiles_.last());
        }
    }
    Button* own_list = link(tr("Your own list"), shortcut::paste, [&app] { app.files.paste(); });
    own_list->setToolTip(tr("Paste a list of things to find, or drop a spreadsheet"));
    const Box links =
        flow({link(tr("Guests"), shortcut::guests, [this] { open<GuestsSheet>(); }),
              link(tr("Saved games"), shortcut::saved_games, [this] { open<SavesSheet>(); }), own_list,
              link(tr("Workshop"), shortcut::workshop, [&router] { router.show_workshop(); }),
              link(tr("Settings"), shortcut::settings, [&router] { router.show_settings(); })})
            .spaced(10);
    // A chord, because a plain Q is a seat's key, and may be pressed just after a game has been left.
    Button* quit = link(tr("Quit"), 0, [this] { views().first()->close(); });
    quit->set_key_legend(tr("Ctrl+Q"));
    const bool night_goes_on = app.party.evening().is_on() || app.party.evening().is_at_its_finale();
    auto* party_night =
        new Button(Button::wood, night_goes_on ? tr("Continue the party night") : tr("Party night"),
                   shortcut::party_night, [&app] { app.host.open_party_night(); });
    const Box title =
        column({(new Label("Parlour", {72, theme::chalk, true}))->on_one_line(),
                row({space(), new Label(tr("Pick a game, or let Parlour host:"), {25, theme::on_felt}),
                     Box(party_night->sized(26)), space()})})
            .spaced(0);
    const auto count = static_cast<qreal>(tiles.size());
    const Box games =
        by_width(grid(tiles, tiles.size(), 22).at_most(count * 440, 580 * text_scale()), grid(tiles, 2, 22));
    // The tiles are the first for Tab.
    lay(games);
    lay_beside_bar(quit, column({title, games.fill().padded(12, 6), links.padded(0, 6)}).spaced(16));
    Menu::uncovered();
    clock_.callOnTimeout(this, &Menu::catch_up);
    catch_up();
}

void Menu::catch_up() {
    const QDateTime now = local_time(app());
    if (app().party.is_read() && now.date() != shown_day_) {
        Menu::uncovered();
    }
    // Timers stand still while a laptop sleeps, so it also looks now and then.
    constexpr qint64 longest_wait = 60'000;
    clock_.start(
        std::chrono::milliseconds(std::min(now.msecsTo(now.date().addDays(1).startOfDay()), longest_wait)));
}

void Menu::uncovered() {
    shown_day_ = app().party.is_read() ? local_time(app()).date() : QDate();
    for (qsizetype index = 0; const GameListing& game : games_with_tiles(app())) {
        // A sheet may have changed who is at the laptop, and so whose streak this is.
        std::vector<Box> chips;
        for (const MenuShortcut& shortcut :
             game.shortcuts != nullptr ? game.shortcuts(*this) : std::vector<MenuShortcut>()) {
            chips.emplace_back(new ShortcutChip(shortcut));
        }
        const bool had_focus = focused() != nullptr && shortcuts_[index]->isAncestorOf(focused());
        shortcuts_[index]->replace(column(chips).spaced(4));
        if (had_focus) {
            focus(tiles_[index]);
        }
        static_cast<ChoiceCard*>(tiles_[index++])
            ->set_verb(app().host.continues(game.name) ? tr("Continue") : tr("Play"));
    }
}

bool Menu::take_key(const QKeyEvent& event) {
    switch (event.key()) {
    case shortcut::rules: open_rules(); return true;
    case shortcut::tonight: open<TonightSheet>(); return true;
    case shortcut::phones: app().phones.show_lobby(); return true;
    default: return false;
    }
}

void Menu::open_rules() {
    const auto* tile = tiles_.value(tiles_.indexOf(focused()), tiles_.front());
    const std::string game = tile->objectName().toStdString();
    open_rulebook(game, app().game(game).rulebook());
}

} // namespace parlour::ui
