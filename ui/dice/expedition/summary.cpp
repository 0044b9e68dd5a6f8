#include "ui/dice/expedition/summary.hpp"

#include "ui/dice/expedition/score_count.hpp"
#include "ui/dice/summaries.hpp"

#include <QPainter>

namespace parlour::ui {
namespace {

using dice::Expedition;

QString record_words(const dice::SoloView& view, party::Party& party) {
    const Expedition& expedition = expedition_in(view);
    if (!std::any_cast<const dice::ExpeditionView&>(view.detail).sets_records) {
        return view.helped ? QObject::tr("helped, so no record") : QObject::tr("from a code, so no record");
    }
    const std::map<std::string, int> bests = party.book().tallies(view.player)[view.game()].best;
    const auto best = bests.find(dice::expedition_category(expedition.start()));
    return best == bests.end() || best->second <= expedition.score()
               ? QObject::tr("Your best so far!")
               : QObject::tr("Your best: %1").arg(points_words(best->second));
}

std::vector<Rule> cards_of(const SoloGame& game, const std::vector<std::string>& charms) {
    std::vector<Rule> cards(charms.size());
    std::ranges::transform(charms, cards.begin(),
                           [&](const std::string& name) { return charm_card(game, name); });
    return cards;
}

std::vector<ScoreCount::Line> earnings(const SoloGame& game, const Expedition& expedition, int tokens) {
    const dice::Room room = expedition.room();
    const Rule card = room_card(game, expedition, room);
    int total = expedition.score() + Expedition::room_points;
    std::vector<ScoreCount::Line> lines{
        {card.picture, card.heading, signed_number(Expedition::room_points), total}};
    if (const int points = tokens * Expedition::token_points; points > 0) {
        total += points;
        lines.push_back({art("shell/art/token"), QObject::tr("Tokens left: %1").arg(tokens),
                         signed_number(points), total});
    }
    if (const int doubled = expedition.score() + Expedition::points_for(room, tokens); doubled > total) {
        total = doubled;
        lines.push_back({art("shell/art/star"),
                         room.rich ? QObject::tr("The rich way") : QObject::tr("Opponent beaten"), "×2",
                         total});
    }
    if (expedition.heals(room)) {
        lines.push_back({art("shell/art/life"), QObject::tr("A life back"), {}, total});
    }
    return lines;
}

/// The trophy in rays of light, between the two opponents who were beaten for it.
Artist triumph(const SoloGame& game, const Expedition& expedition) {
    const std::array beaten{room_card(game, expedition, expedition.room(4)).picture,
                            room_card(game, expedition, expedition.room(dice::expedition_rooms)).picture};
    return [beaten](QPainter& painter, const QRectF& box) {
        const qreal side = std::min(box.width(), box.height());
        QRadialGradient light(box.center(), side / 2);
        light.setStops({{0.3, theme::brass}, {1, theme::faded(theme::brass, 0)}});
        painter.setPen(Qt::NoPen);
        painter.setBrush(light);
        for (int ray = 0; ray < 15; ++ray) {
            painter.drawPie(square_at(box.center(), side), ray * 24 * 16, 13 * 16);
        }
        draw_art(painter, "shell/art/trophy", square_at(box.center(), side * 0.62));
        for (qreal across = -1; const Artist& opponent : beaten) {
            painter.save();
            painter.translate(box.center() + (QPointF(across * 0.38, 0.3) * side));
            painter.rotate(across * 18);
            opponent(painter, square_at({}, side * 0.3));
            painter.restore();
            across = -across;
        }
    };
}

} // namespace

QString summary_headline(const Expedition& expedition) {
    const Expedition::Start& start = expedition.start();
    if (!expedition.is_finished()) {
        return QObject::tr("Out of lives in room %1").arg(expedition.room().number);
    }
    return start.origin == Expedition::Origin::fresh && start.level < dice::expedition_levels
               ? QObject::tr("You made it! Level %1 is open").arg(start.level + 1)
               : QObject::tr("You made it!");
}

Box room_summary(const SoloGame& game, const dice::SoloView& view, Speed speed) {
    const Expedition& expedition = expedition_in(view);
    if (!view.standing.won()) {
        return column({ending_lines(game, view),
                       row({figure_tile("shell/art/life-lost", signed_number(-1),
                                        QObject::tr("Lives left: %1").arg(expedition.lives() - 1), false)})});
    }
    const Ending ending = game.words.ending(view.round);
    const std::vector<Rule> decisive = cards_of(game, expedition.decisive_charms(view.round));
    QStringList names;
    for (const Rule& charm : decisive) {
        names << charm.heading;
    }
    std::vector<ScoreCount::Line> lines = earnings(game, expedition, view.standing.tray.tokens);
    const int total = lines.back().total;
    for (ScoreCount::Line& line : lines) {
        line.total -= expedition.score();
    }
    if (expedition.score() > 0) {
        lines.push_back({art("shell/art/expedition"), QObject::tr("Earlier rooms"),
                         signed_number(expedition.score()), total});
    }
    return column(
        {Box(new Drawing(ending.picture)).tall(80), one_line(ending.headline, {44, theme::green, true}),
         new ScoreCount(lines, decisive, speed),
         names.isEmpty()
             ? nullptr
             : new Label(QObject::tr("Won thanks to: %1").arg(names.join(", ")), {21, theme::ink, true})});
}

Box expedition_summary(const SoloGame& game, const dice::SoloView& view, App& app, Label* choices) {
    const Expedition& expedition = expedition_in(view);
    const int for_lives = expedition.is_finished() ? expedition.lives() * Expedition::life_points : 0;
    const int for_rooms = expedition.score() - for_lives;
    std::vector<ScoreCount::Line> lines{{art("shell/art/expedition"),
                                         QObject::tr("Rooms won: %1").arg(expedition.rooms_won()),
                                         signed_number(for_rooms), for_rooms}};
    if (for_lives > 0) {
        lines.push_back({art("shell/art/life"), QObject::tr("Lives left: %1").arg(expedition.lives()),
                         signed_number(for_lives), expedition.score()});
    }
    const Box picture = new Drawing(expedition.is_finished() ? triumph(game, expedition)
                                                             : game.words.ending(view.round).picture);
    const Box count = column({new ScoreCount(lines, cards_of(game, expedition.charms()), app.speed()),
                              new Label(record_words(view, app.party), {24, theme::ink, true}),
                              Box(choices).at_least(0, line_height(21))})
                          .spaced(8);
    const Box card = Box(new Panel(card_ground(20), count.padded(24, 18))).aligned(Qt::AlignVCenter);
    return by_width(row({picture.fill(), card.fill()}).spaced(24), column({picture.fill(), card}), 900)
        .at_most(1200);
}

} // namespace parlour::ui
