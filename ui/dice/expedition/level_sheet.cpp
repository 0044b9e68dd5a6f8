#include "ui/dice/expedition/level_sheet.hpp"

#include "ui/dice/daily/daily_look.hpp"
#include "ui/party/guest_picker.hpp"

namespace parlour::ui {
namespace {

/// A level, or the weekly expedition, with the player's record. One with no action is locked.
Box level_card(const QString& picture, const QString& title, const QString& record, int key,
               const Callback& action) {
    auto* go = new Button(Button::wood, title, key, action);
    go->setEnabled(static_cast<bool>(action));
    return Box(new Panel(strip_ground(),
                         column({Box(new Drawing(art(action ? picture : "shell/art/lock"))).tall(84),
                                 Box(new Label(record, {19})).grow().at_least(0, 2 * line_height(19)), go})
                             .spaced(4)
                             .padded(8, 10)));
}

} // namespace

LevelSheet::LevelSheet(PartyScreen& screen, const SoloGame& game)
    : PartySheet(screen, tr("Expedition: %1").arg(game.map().title), {1200, 0}), game_(game),
      player_(new GuestChip(
          GuestChip::on_card, tr("Who is playing?"), shortcut::player,
          [this, &screen] {
              screen.open_over<GuestPicker>(
                  tr("Who is playing?"), party().player(), [this](const std::vector<party::GuestId>& guests) {
                      party().set_player(guests.empty() ? party::GuestId::nobody : guests.front());
                      present();
                  });
          })),
      main_(add_main_button({}, [this] { default_(); })) {

    add_foot_button(tr("Rules"), shortcut::rules,
                    [this, &screen] { screen.open_over<RulebookSheet>(Rulebook{expedition_page(game_)}); });
    lay(column({row({icon(art("shell/art/expedition"), 84),
                     Box(new Label(game.map().pitch, {24, theme::ink, false, left})).fill(),
                     Box(player_).aligned(Qt::AlignVCenter)}),
                body_}));
    present();
}

void LevelSheet::present() {
    const std::string name = game_.name();
    const party::Tally tally = party().book().tallies(party().player())[name];
    const auto record_of = [&](const std::string& way, const QString& otherwise) {
        return tally.best.contains(way) ? tr("Your best: %1").arg(points_words(tally.best.at(way)))
                                        : otherwise;
    };
    const MapLook map = game_.map();
    std::vector<Box> cards;
    for (const MapLook::Place& place : map.rooms) {
        const int level = static_cast<int>(cards.size()) + 1;
        if (place.name.isEmpty() || level > dice::expedition_levels) {
            continue;
        }
        const bool open = level <= tally.level + 1;
        const Callback start = [this, name, level] {
            app().host.open(dice::new_expedition(name, {level, app().host.fresh_seed()}));
        };
        cards.push_back(
            level_card(level <= tally.level ? "shell/art/trophy" : to_qt(name) + "/art/rooms/" + place.name,
                       level_words({level}),
                       open ? record_of(dice::expedition_category({level}), tr("No record yet"))
                            : tr("Finish level %1 first").arg(level - 1),
                       shortcut::first_choice + level - 1, open ? start : Callback()));
        if (open) {
            default_ = start;
            main_->set_text(tr("Start level %1").arg(level));
        }
    }
    cards.push_back(level_card(
        "shell/art/daily", tr("Weekly"),
        record_of(std::string(dice::weekly_category), tr("The same for everyone")), dice_key::weekly,
        [this, name] { app().host.open(dice::weekly_try(party(), name, today(app()))); }));
    if (const std::optional<Record> unfinished =
            dice::expedition_to_continue(party(), name, party().player())) {
        default_ = [this, unfinished] { app().host.open(*unfinished); };
        main_->set_text(tr("Continue in room %1")
                            .arg(dynamic_cast<const dice::ExpeditionTable&>(*party().open(*unfinished))
                                     .expedition()
                                     .room()
                                     .number));
    }
    player_->show_guest(party().roster(), party().player());
    body_->replace(by_width(grid(cards, 6, 10), grid(cards, 3, 10), 1000 * text_scale()));
}

} // namespace parlour::ui
