#include "ui/dice/solo_options.hpp"

#include "ui/dice/contest/contest_sheets.hpp"
#include "ui/dice/expedition/expedition_words.hpp"
#include "ui/workshop/workshop_store.hpp"

#include <QDate>

namespace parlour::ui {

Record with_pieces_placed(const SoloGame& game, Record record) {
    if (record.setup.size() == 1 && record.setup.contains("board")) {
        record.setup = game.start_on(record.setup["board"]);
    }
    return record;
}

OptionsSheet::Contents solo_options(App& app, const SoloGame& game, const party::SoloTable& table,
                                    const std::function<void(const Record&)>& start) {
    const Record playing = table.record();
    Record next = party::fresh_round(playing.game, fresh_seed(), &playing);
    party::RoundLabel{.try_out = table.label.try_out}.write(next.table);
    std::vector<Option> options = game.options();
    for (const WorkshopFile& work : app.workshop.playable(app.game(game.name).tools().kind)) {
        std::ranges::find(options, "board", &Option::key)
            ->answers.push_back({board_in(work), shown_name(work)});
    }
    return {.playing = playing,
            .next = next,
            .options = options,
            .check =
                [&game, &table](const Record& record) {
                    table.view({}, {}).round->opened(with_pieces_placed(game, record));
                },
            .start = start};
}

std::optional<TourStage> stage_of(const SoloGame& game, const party::PlayMode& mode) {
    return mode.stage > 0 ? std::optional(game.stages().at(static_cast<std::size_t>(mode.stage - 1)))
                          : std::nullopt;
}

QString heading_of(const SoloGame& game, const party::SoloTable& table) {
    const party::PlayMode mode = table.view({}, {}).mode;
    QStringList parts;
    if (mode.contest) {
        parts << QObject::tr("Contest, %1 of %2").arg(mode.seat() + 1).arg(mode.contest->guests.size());
    } else if (const std::optional<TourStage> stage = stage_of(game, mode)) {
        parts << QString("%1. %2").arg(mode.stage).arg(stage->name);
    } else if (const party::Expedition* expedition = party::expedition_at(table)) {
        const party::Room room = expedition->room();
        parts << QString("%1. %2").arg(room.number).arg(room_card(game, *expedition, room).heading);
    } else if (!mode.daily.empty()) {
        parts << QObject::tr("Daily round, %1")
                     .arg(spoken_locale().toString(QDate::fromString(to_qt(mode.daily), Qt::ISODate),
                                                   QObject::tr("d MMM", "a date, in Qt’s notation")));
    } else if (table.label.try_out) {
        parts << QObject::tr("Try-out");
    }
    if (mode.helped) {
        parts << (mode.retry ? QObject::tr("helped, does not count") : QObject::tr("helped"));
    }
    return parts.join(" · ");
}

QString next_step_of(const SoloGame& game, const party::SoloView& view, bool typing) {
    if (typing) {
        return QObject::tr("Play these dice");
    }
    if (view.standing.tray.waiting) {
        return party::is_keeping_fatal(*view.round) ? QObject::tr("Keep, and lose") : QObject::tr("Keep");
    }
    if (!view.standing.over() && !view.mode.ranked) {
        return game.words.throw_label(*view.round);
    }
    if (view.mode.in_contest()) {
        return view.mode.is_last_guest() ? QObject::tr("See the ranking") : QObject::tr("Next guest");
    }
    if (view.mode.stage > 0) {
        const bool goes_on = view.won() && !view.mode.retry && view.mode.stage < dice::stage_count;
        return goes_on ? QObject::tr("Next stage") : QObject::tr("Again");
    }
    return view.mode.is_special() ? QObject::tr("Play Tactics") : QObject::tr("Again");
}

QString next_step_at(const SoloGame& game, const party::SoloTable& table, bool typing) {
    const party::SoloView view = table.view({}, {});
    const party::Expedition* expedition = party::expedition_at(table);
    return expedition != nullptr && view.standing.over() ? way_on(*expedition, view.won())
                                                         : next_step_of(game, view, typing);
}

QString story_of(const SoloGame& game, const party::SoloTable& table) {
    const party::SoloView view = table.view({}, {});
    QString opening;
    if (const party::Expedition* expedition = party::expedition_at(table);
        expedition != nullptr && view.standing.actions == 0) {
        const QString rule = room_card(game, *expedition, expedition->room()).text;
        return game.map().terms(*view.round) + '\n' +
               (rule.isEmpty() ? QObject::tr("Keep each throw, or spend a token to change it.") : rule);
    }
    if (view.standing.actions == 0 && view.mode.contest) {
        opening =
            QObject::tr("%1, take the laptop.").arg(contest_name(table.seating, view.mode.seat())) + ' ';
    } else if (const std::optional<TourStage> stage = stage_of(game, view.mode);
               stage && view.standing.actions == 0) {
        return QObject::tr("Keep each throw, or spend a token to reroll a die or swap the two.") + '\n' +
               stage->idea;
    }
    return opening + game.words.story(*view.round);
}

} // namespace parlour::ui
