#include "ui/dice/expedition/expedition_look.hpp"

#include "ui/dice/expedition/expedition_screen.hpp"
#include "ui/dice/expedition/level_sheet.hpp"
#include "ui/dice/expedition/room_stage.hpp"

namespace parlour::ui {
namespace {

QString way_on(const dice::Expedition& expedition, bool won) {
    if (won ? expedition.room().number == dice::expedition_rooms : expedition.lives() == 1) {
        return QObject::tr("See how it went");
    }
    return won ? QObject::tr("Pick a charm") : QObject::tr("Try this room again");
}

QString placing_words(const SoloGame& game, const dice::SoloView& view) {
    const Rule charm = charm_card(game, expedition_in(view).placing());
    const bool advised = !std::any_cast<const dice::ExpeditionView&>(view.detail).chances.empty();
    return QObject::tr("%1: %2").arg(charm.heading, charm.text) + '\n' +
           (advised ? QObject::tr("The frame has moved to the best square.")
                    : QObject::tr("Click any square, or use the arrows."));
}

WayWords room_words(const SoloGame& game, const dice::SoloView& view) {
    const dice::Expedition& expedition = expedition_in(view);
    const MapLook map = game.map();
    const Rule card = room_card(game, expedition, expedition.room());
    const MapLook::Place& place = map.rooms.at(static_cast<std::size_t>(expedition.room().number - 1));
    return {
        .heading = QString("%1. %2").arg(expedition.room().number).arg(card.heading),
        .opening = expedition.phase() == dice::Expedition::Phase::placing ? placing_words(game, view)
                                                                          : map.terms(view.round),
        .onward = way_on(expedition, view.standing.won()),
        .hint_warning =
            view.helped
                ? QString()
                : QObject::tr("An expedition with hints sets no record. It can still open the next level."),
        .hue = place.hue,
        .wood = place.wood,
        // An opponent is on the board already.
        .emblem = expedition.room().has_opponent() ? Artist() : card.picture};
}

bool is_between_rounds(const party::Activity& activity) {
    const auto* table = dynamic_cast<const dice::ExpeditionTable*>(&activity);
    return table != nullptr && !table->expedition().is_in_room();
}

} // namespace

WayLook expedition_look() {
    return {.way = dice::ExpeditionTable::way,
            .title = [] { return QObject::tr("%1, expedition"); },
            .words = room_words,

            .rules = expedition_page,
            .bar_item = [](PartyScreen& screen, const SoloGame& game) -> WayItem* {
                return new Bag(screen, game);
            },
            .stage = [](PartyScreen& screen, const SoloGame& game, SoloBoard* board) -> WayStage* {
                return new RoomStage(screen, game, board);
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
