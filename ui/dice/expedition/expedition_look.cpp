#include "ui/dice/expedition/expedition_look.hpp"

#include "ui/dice/expedition/expedition_screen.hpp"
#include "ui/dice/expedition/level_sheet.hpp"
#include "ui/dice/summaries.hpp"

namespace parlour::ui {
namespace {

QString way_on(const dice::Expedition& expedition, bool won) {
    if (won ? expedition.room().number == dice::expedition_rooms : expedition.lives() == 1) {
        return QObject::tr("See how it went");
    }
    return won ? QObject::tr("Pick a charm") : QObject::tr("Try this room again");
}

WayWords room_words(const SoloGame& game, const dice::SoloView& view) {
    const dice::Expedition& expedition = expedition_in(view);
    const MapLook map = game.map();
    const Rule card = room_card(game, expedition, expedition.room());
    const MapLook::Place& place = map.rooms.at(static_cast<std::size_t>(expedition.room().number - 1));
    return {
        .heading = QString("%1. %2").arg(expedition.room().number).arg(card.heading),
        .opening = map.terms(view.round) + '\n' +
                   (card.text.isEmpty() ? QObject::tr("Keep each throw, or spend a token to change it.")
                                        : card.text),
        .onward = way_on(expedition, view.standing.won()),
        .hint_warning =
            view.helped
                ? QString()
                : QObject::tr("An expedition with hints sets no record. It can still open the next level."),
        .hue = place.hue,
        .wood = place.wood,
        .emblem = card.picture};
}

Box room_summary(const SoloGame& game, const dice::SoloView& view, party::Party& /*party*/) {
    const dice::Expedition& expedition = expedition_in(view);
    const int points = dice::Expedition::points_for(expedition.room(), view.standing.tray.tokens);
    return column(
        {ending_lines(game, view),
         row({view.standing.won()
                  ? figure_tile("shell/art/star", signed_number(points), QObject::tr("for the expedition"),
                                true)
                  : figure_tile("shell/art/life-lost", signed_number(-1),
                                QObject::tr("Lives left: %1").arg(expedition.lives() - 1), false)})});
}

bool is_between_rounds(const party::Activity& activity) {
    const auto* table = dynamic_cast<const dice::ExpeditionTable*>(&activity);
    return table != nullptr && table->expedition().phase() != dice::Expedition::Phase::playing;
}

} // namespace

WayLook expedition_look() {
    return {.way = dice::ExpeditionTable::way,
            .title = [] { return QObject::tr("%1, expedition"); },
            .words = room_words,
            .summary = room_summary,
            .rules = expedition_page,
            .bar_item = [](PartyScreen& screen, const SoloGame& game) -> WayItem* {
                return new Bag(screen, game);
            },
            .is_off_board = is_between_rounds,
            .screen = [](App& app, const SoloGame& game) -> GameListing::ScreenPointer {
                return std::make_unique<ExpeditionScreen>(app, game);
            }};
}

MenuShortcut expedition_shortcut(PartyScreen& menu, const SoloGame& game) {
    party::Party& party = menu.app().party;
    const bool under_way =
        party.is_read() && dice::expedition_to_continue(party, game.name(), party.player()).has_value();
    return {.title = under_way ? QObject::tr("Go on exploring") : QObject::tr("Expedition"),
            .picture = "shell/art/expedition",
            .tip = QObject::tr("Eight rooms, and a charm for each win."),
            .fresh = under_way,
            .action = [&menu, &game] { menu.open<LevelSheet>(game); }};
}

QString expedition_best_words(const std::string& category, int merit) {
    const int level = dice::level_in_category(category);
    const QString name =
        level > 0 ? QObject::tr("Expedition, level %1").arg(level) : QObject::tr("Weekly expedition");
    return level > 0 || category == dice::weekly_category ? QString("%1 (%2)").arg(points_words(merit), name)
                                                          : QString();
}

} // namespace parlour::ui
