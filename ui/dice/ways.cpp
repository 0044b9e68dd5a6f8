#include "ui/dice/ways.hpp"

#include "ui/dice/daily/daily_look.hpp"
#include "ui/dice/expedition/expedition_look.hpp"

namespace parlour::ui {
namespace {

const std::array<WayLook, 3>& looks() {
    static const std::array all{WayLook(), daily_look(), expedition_look()};
    return all;
}

MenuShortcut together_shortcut(App& app, const SoloGame& game) {
    return {.title = QObject::tr("Together"),
            .picture = "shell/art/crowd",
            .figure = "2–24",
            .tip = QObject::tr("The whole room plays at once, on phones or at the keyboard."),
            .fresh = app.continues_together(game.name()),
            .action = [&app, &game] { app.play_together(game.name()); }};
}

} // namespace

const WayLook& look_of(std::string_view way) {
    return *std::ranges::find(looks(), way, &WayLook::way);
}

const WayLook* look_off_board(const party::Activity& activity) {
    const auto* look = std::ranges::find_if(looks(), [&](const WayLook& any) {
        return any.is_off_board != nullptr && any.is_off_board(activity);
    });
    return look == looks().end() ? nullptr : look;
}

std::vector<MenuShortcut> way_shortcuts(PartyScreen& menu, const SoloGame& game) {
    return {expedition_shortcut(menu, game).on_key(game.way_keys.expedition),
            daily_shortcut(menu.app(), game).on_key(game.way_keys.daily),
            together_shortcut(menu.app(), game).on_key(game.way_keys.together)};
}

Box invitation_line(PartyScreen& screen, const SoloGame& game, dice::Invitation invitation) {
    const auto card = [](const QString& picture, const QString& words, Button* button) {
        return Box(new Panel(strip_ground(true),
                             column({row({icon(art(picture), 44),
                                          Box(new Label(words, {19, theme::ink, false, left})).fill()}),
                                     button})
                                 .spaced(6)
                                 .padded(12, 8)));
    };
    const auto lead_to = [&](const MenuShortcut& way, int key, const QString& words) {
        return card(way.picture, words, new Button(Button::wood, way.title, key, way.action));
    };
    switch (invitation) {
    case dice::Invitation::tokens:
        return card("shell/art/token", QObject::tr("Want a say in the dice? Press T for tokens."), nullptr);
    case dice::Invitation::expedition:
        return lead_to(expedition_shortcut(screen, game), game.way_keys.expedition,
                       QObject::tr("Eight rooms, and a charm for each win."));
    case dice::Invitation::daily:
        return lead_to(daily_shortcut(screen.app(), game), game.way_keys.daily,
                       QObject::tr("Today’s board and dice are the same for everyone."));
    case dice::Invitation::together: {
        const MenuShortcut way = together_shortcut(screen.app(), game);
        return lead_to(way, game.way_keys.together, way.tip);
    }
    case dice::Invitation::none: break;
    }
    return nullptr;
}

QString category_words(const std::string& category, int merit) {
    if (const QString own = expedition_best_words(category, merit); !own.isEmpty()) {
        return own;
    }
    // The tour and the contest are gone, and their bests stay in the guests' records.
    const std::map<std::string, QString> names{
        {"classic", QObject::tr("Classic")}, {"tactics", QObject::tr("Tactics")},
        {"tour", QObject::tr("Tour")},       {"daily", QObject::tr("Daily round")},
        {"contest", QObject::tr("Contest")}, {"house", QObject::tr("House rules")}};
    const QString turns = QObject::tr("%n turns", nullptr, -merit);
    return names.contains(category) ? QString("%1 (%2)").arg(turns, names.at(category)) : turns;
}

QString dice_points_words(const QString& others) {
    return QObject::tr("A win: %1. Playing alone scores 1, once in each game.").arg(others);
}

std::vector<AwardKind> dice_awards() {
    // All but the last were earned in races, and may still be among a guest book's scores.
    return {{"climb", 30, QObject::tr("Strongest finish"), QObject::tr("Late charger"),
             [](int figure) { return QObject::tr("Climbed %n places in a race", nullptr, figure); }},
            {"decision", 40, QObject::tr("Best decision"), QObject::tr("Cool head"),
             [](int figure) { return QObject::tr("One choice added %1% to the odds").arg(figure); }},
            {"luck", 50, QObject::tr("Luckiest dice"), QObject::tr("Friend of the dice"),
             [](int figure) { return QObject::tr("Luck added %1% in one race").arg(figure); }},
            {"accuracy", 70, QObject::tr("Sharpest mind"), QObject::tr("Sound judge"),
             [](int figure) { return QObject::tr("%1% best choices in a race").arg(figure); }},
            {dice::feat::quick_win, 80, QObject::tr("Quickest win"), QObject::tr("Quick off the mark"),
             [](int figure) { return QObject::tr("Won at dice in %n turns", nullptr, figure); }}};
}

} // namespace parlour::ui
