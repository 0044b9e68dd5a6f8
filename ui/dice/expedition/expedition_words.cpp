#include "ui/dice/expedition/expedition_words.hpp"

namespace parlour::ui {

using dice::Expedition;

namespace {

QString charm_picture(std::string_view game, std::string_view charm) {
    if (charm == "token") {
        return "shell/art/token";
    }
    const bool is_trick = std::ranges::count(dice::trick_names, charm) > 0;
    return (is_trick ? "shell" : to_qt(game)) + "/art/charms/" + to_qt(charm);
}

} // namespace

std::map<std::string, MapLook::Thing, std::less<>> common_charms() {
    return {
        {"nudge", {QObject::tr("Nudge"), QObject::tr("A token turns a die one up or one down.")}},
        {"token", {QObject::tr("Spare token"), QObject::tr("One more token in every room.")}},
        {"flip", {QObject::tr("Flip"), QObject::tr("A token turns a die over: a 1 becomes a 6.")}},
        {"match", {QObject::tr("Match"), QObject::tr("A token makes a die show the same as the other.")}}};
}

Rule charm_card(const SoloGame& game, std::string_view charm) {
    const MapLook::Thing thing = game.map().charms.at(std::string(charm));
    return {art(charm_picture(game.name(), charm)), thing.title, thing.sentence};
}

Rule room_card(const SoloGame& game, const Expedition& expedition, const dice::Room& room) {
    const MapLook map = game.map();
    if (const std::string opponent(expedition.map().opponent(room)); !opponent.empty()) {
        const MapLook::Thing& thing = map.opponents.at(opponent);
        return {art(to_qt(game.name()) + "/art/opponents/" + to_qt(opponent)), thing.title, thing.sentence};
    }
    const MapLook::Place& place = map.rooms.at(static_cast<std::size_t>(room.number - 1));
    return {art(to_qt(game.name()) + "/art/rooms/" + place.name), place.title, place.rule};
}

Artist floor_of(const SoloGame& game, const dice::Room& room) {
    const int hue = game.map().rooms.at(static_cast<std::size_t>(room.number - 1)).hue;
    return [hue, tile = QString("%1/art/floors/%2").arg(to_qt(game.name())).arg(room.number)](
               QPainter& painter, const QRectF& box) {
        constexpr qreal side = 96;
        // The other themes want their own ground under their words.
        if (theme::chosen != theme::Kind::felt) {
            fill_rounded(painter, box, 20, theme::felt);
            return;
        }
        QPainterPath floor;
        floor.addRoundedRect(box, 20, 20);
        painter.save();
        painter.fillPath(floor, QColor::fromHsl(hue, 105, 42));
        painter.setClipPath(floor, Qt::IntersectClip);
        for (int down = 0; down * side < box.height(); ++down) {
            for (int across = 0; across * side < box.width(); ++across) {
                draw_art(painter, tile, {box.topLeft() + (QPointF(across, down) * side), QSizeF(side, side)});
            }
        }
        painter.restore();
    };
}

QTransform chart_in(const QRectF& box) {
    const qreal scale = std::min(box.width(), box.height()) / MapLook::chart_side;
    return QTransform()
        .translate(box.center().x(), box.center().y())
        .scale(scale, scale)
        .translate(-MapLook::chart_side / 2, -MapLook::chart_side / 2);
}

Artist chart_of(const SoloGame& game, const dice::Round& round, const dice::Room& room) {
    const MapLook map = game.map();
    return [chart = map.chart(round, map.rooms.at(static_cast<std::size_t>(room.number - 1)).wood)](
               QPainter& painter, const QRectF& box) {
        const PictureText small_print;
        painter.save();
        painter.setTransform(chart_in(box), true);
        chart(painter, {0, 0, MapLook::chart_side, MapLook::chart_side});
        painter.restore();
    };
}

QString lesson_of(const SoloGame& game, const dice::SoloView& view) {
    const auto& own = std::any_cast<const dice::ExpeditionView&>(view.detail);
    return own.teaches ? game.map().lessons.at(own.expedition->room().number - 1) : QString();
}

QString partner_words(const SoloGame& game, std::string_view charm, const dice::Expedition& expedition) {
    QStringList offered;
    QStringList own;
    for (const std::string_view partner : game.rules.map().partners(charm)) {
        if (std::ranges::count(expedition.charms(), partner) > 0) {
            own << charm_card(game, partner).heading;
        } else if (std::ranges::count(expedition.offer(), partner) > 0) {
            offered << charm_card(game, partner).heading;
        }
    }
    if (!own.isEmpty()) {
        return QObject::tr("Goes well with what you have: %1").arg(own.join(", "));
    }
    return offered.isEmpty() ? QString() : QObject::tr("Goes well with: %1").arg(offered.join(", "));
}

QString points_words(int points) {
    return QObject::tr("%1 points").arg(spoken_locale().toString(points));
}

QString level_words(const Expedition::Start& start) {
    return start.origin == Expedition::Origin::weekly ? QObject::tr("Weekly expedition")
                                                      : QObject::tr("Level %1").arg(start.level);
}

RulePage tricks_page() {
    RulePage page{QObject::tr("Tricks"), QObject::tr("A trick changes one die, for one token. The squares "
                                                     "that tricks reach are lit, with their cost.")};
    for (const std::string_view trick : dice::trick_names) {
        const MapLook::Thing thing = common_charms().at(std::string(trick));
        page.rules.push_back({art(charm_picture({}, trick)), thing.title, thing.sentence});
    }
    return page;
}

RulePage expedition_page(const SoloGame& game) {
    return {
        QObject::tr("Expeditions"),
        game.map().pitch,
        {{art("shell/art/life"), QObject::tr("Three lives"),
          QObject::tr("A lost round costs a life, and you try that room again with new dice.")},
         {art("shell/art/tactics"), QObject::tr("Tokens"),
          QObject::tr("Each room gives you fresh tokens, and you can earn more. One turns a die up or down, "
                      "swaps the dice or rerolls one.")},
         {charm_card(game, "flip").picture, QObject::tr("Charms"),
          QObject::tr("After each win, pick one of three. It stays with you to the end.")},
         {art("shell/art/expedition"), QObject::tr("Safe or rich"),
          QObject::tr("Where the path forks, the safe way gives back a lost life. The rich way is harder, "
                      "pays double and offers rare charms.")},
         {art("shell/art/trophy"), QObject::tr("Five levels"),
          QObject::tr(
              "Win all eight rooms to open the next level. Each life that is left is worth %1 points.")
              .arg(Expedition::life_points)},
         {art("shell/art/hint"), QObject::tr("Hints"),
          QObject::tr("H shows the best choice, for charms too. An expedition with hints sets no record.")}}};
}

RulePage bag_page(const SoloGame& game, const Expedition& expedition) {
    RulePage page{QObject::tr("Your charms"), QObject::tr("Lives left: %1. So far: %2.")
                                                  .arg(expedition.lives())
                                                  .arg(points_words(expedition.score()))};
    for (const std::string& charm : expedition.charms()) {
        page.rules.push_back(charm_card(game, charm));
    }
    const int next = expedition.opponents_room().number;
    Rule& opponent = page.rules.emplace_back(room_card(game, expedition, expedition.room(next)));
    opponent.heading = QObject::tr("Waiting in room %1: %2").arg(next).arg(opponent.heading);
    return page;
}

} // namespace parlour::ui
