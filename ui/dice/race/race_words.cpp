#include "ui/dice/race/race_words.hpp"

#include "ui/dice/marks.hpp"

#include <algorithm>

namespace parlour::ui {
namespace {

using RacePhase = dice::RaceView::Phase;

/// Those whose `place` is 1.
QString leaders(const dice::RaceView& view, int dice::RaceView::Racer::* place) {
    constexpr qsizetype most_names = 3;
    QStringList names;
    for (std::size_t seat = 0; seat < view.racers.size(); ++seat) {
        if (view.racers[seat].*place == 1) {
            names << racer_name(view, seat);
        }
    }
    return names.size() > most_names ? QObject::tr("%1 racers, level").arg(names.size()) : names.join(", ");
}

} // namespace

QString race_title(const SoloGame& game) {
    return QObject::tr("%1 race").arg(game.title);
}

QString robot_name(dice::Robot robot) {
    const std::array names{QObject::tr("Tin"), QObject::tr("Brass"), QObject::tr("Steel")};
    return names.at(static_cast<std::size_t>(robot));
}

QString racer_name(const dice::RaceView& view, std::size_t seat) {
    const std::optional<dice::Robot> robot = view.racers.at(seat).robot;
    if (!robot) {
        const std::string& label = view.racers[seat].names;
        return label.empty() ? QObject::tr("Racer %1").arg(seat + 1) : isolated(to_qt(label));
    }
    const auto number =
        std::ranges::count(std::span(view.racers).first(seat + 1), robot, &dice::RaceView::Racer::robot);
    return number > 1 ? QString("%1 %2").arg(robot_name(*robot)).arg(number) : robot_name(*robot);
}

QString race_status(const dice::RaceView& view) {
    if (view.paused) {
        return QObject::tr("Paused");
    }
    switch (view.phase) {
    case RacePhase::ready:
        return view.throws == 0 ? QObject::tr("One throw for everybody. Ready?")
                                : QObject::tr("Here is what everybody did.");
    case RacePhase::secret: {
        const auto awaited = std::ranges::count_if(
            view.racers, [](const auto& racer) { return racer.deciding && racer.on_phone; });
        return QObject::tr("Decide on your phones! Waiting for %1.").arg(awaited);
    }
    case RacePhase::open: return QObject::tr("Now those at the keyboard.");
    case RacePhase::heat_over:
        return QObject::tr("The heat goes to: %1").arg(leaders(view, &dice::RaceView::Racer::heat_place));
    case RacePhase::over: break;
    }
    return QObject::tr("The race goes to: %1").arg(leaders(view, &dice::RaceView::Racer::place));
}

QString race_next_step(const dice::RaceView& view, bool party_night) {
    if (view.paused && view.phase != RacePhase::ready) {
        return QObject::tr("Go on");
    }
    const std::array steps{QObject::tr("Roll"), QObject::tr("Stop waiting"), QObject::tr("Keep"),
                           QObject::tr("Next heat"),
                           party_night ? QObject::tr("On with the party") : QObject::tr("Race again")};
    return steps.at(static_cast<std::size_t>(view.phase));
}

QString countdown_words(int seconds) {
    return seconds == 0 ? QObject::tr("no countdown") : QObject::tr("%1 seconds").arg(seconds);
}

RulePage race_page(const SoloGame& game) {
    const Artist badge = [](QPainter& painter, const QRectF& box) {
        draw_badge(painter, square_at(box.center(), box.height() * 0.6), true);
    };
    return {race_title(game),
            game.aim(),
            {{art("shell/art/classic"), QObject::tr("One throw for all"),
              QObject::tr("Everybody has a board of their own, and gets the same dice.")},
             {badge, QObject::tr("Keep, swap or reroll"),
              QObject::tr("Keeping is free. A swap or a reroll costs one of your tokens, and your rerolls "
                          "are your own.")},
             {art("shell/art/phone"), QObject::tr("Phones first"),
              QObject::tr("Phones decide in secret, and then the keyboard. When time is up, the dice are "
                          "kept as they stand.")},
             {art("shell/art/trophy"), QObject::tr("Three heats"),
              QObject::tr("The fewest throws win a heat, and then the most tokens left. Each racer you beat "
                          "or match is a point.")},
             {art("shell/art/hint"), QObject::tr("The dice are picked"),
              QObject::tr("Like a solvable solitaire: keeping every throw loses, after five turns or more, "
                          "and a win exists without a reroll.")},
             {art("shell/art/crowd"), QObject::tr("Late?"),
              QObject::tr("Join from a phone, or press G on the laptop. You race from the next heat.")}}};
}

} // namespace parlour::ui
