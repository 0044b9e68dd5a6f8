#include "ui/dice/tour/tour_look.hpp"

#include "dice/tour/tour.hpp"
#include "ui/dice/summaries.hpp"
#include "ui/dice/tour/stars.hpp"
#include "ui/dice/tour/tour_sheet.hpp"

namespace parlour::ui {
namespace {

QString star_goal(const dice::SoloView& view, int stars) {
    if (!view.standing.won()) {
        return QObject::tr("Next: a star for winning this stage.");
    }
    if (view.helped) {
        return QObject::tr("Next: two more stars for good choices, without help.");
    }
    return QObject::tr("Next star: choices that cost under %1%.")
        .arg(dice::good_costs.at(stars == 1 ? 0 : 1) * 100);
}

WayWords stage_words(const SoloGame& game, const dice::SoloView& view) {
    const int number = std::any_cast<dice::Stage>(view.detail).number;
    const TourStage stage = game.stages().at(static_cast<std::size_t>(number - 1));
    const bool goes_on = view.standing.won() && !view.retry && number < dice::stage_count;
    return {.heading = QString("%1. %2").arg(number).arg(stage.name),
            .opening = QObject::tr("Keep each throw, or spend a token to reroll a die or swap the two.") +
                       '\n' + stage.idea,
            .tip = stage.idea,
            .onward = goes_on ? QObject::tr("Next stage") : QObject::tr("Again"),
            .hue = stage.hue,
            .wood = stage.wood,
            .emblem = art(stage_picture(game.name(), number))};
}

Box stage_summary(const SoloGame& game, const dice::SoloView& view, party::Party& party) {
    const dice::Debrief debrief = dice::debrief(party, view);
    const int stars = std::any_cast<dice::Stage>(view.detail).stars;
    return column(
        {ending_lines(game, view, view.retry ? Box(nullptr) : Box(new Stars(stars)).wide(150).tall(46)),
         praise_line(view, debrief), figure_tiles(view, debrief),
         goal_line(stars < 3 && !view.retry ? star_goal(view, stars) : QString())});
}

} // namespace

QString stage_picture(std::string_view game, int stage) {
    return QString("%1/art/stage-%2").arg(to_qt(game)).arg(stage);
}

WayLook tour_look() {
    return {.way = dice::TourTable::way,
            .title = [] { return QObject::tr("%1, tour"); },
            .words = stage_words,
            .summary = stage_summary};
}

MenuShortcut tour_shortcut(PartyScreen& menu, const SoloGame& game) {
    party::Party& party = menu.app().party;
    const int stars = party.is_read() ? party.book().tallies(party.player())[game.name()].all_stars() : 0;
    return {.title = QObject::tr("Tour"),
            .picture = "shell/art/star",
            .figure = party.is_read() ? QString::number(stars) : "…",
            .tip = QObject::tr("The tour: %1 of %2 stars").arg(stars).arg(3 * dice::stage_count),
            .action = [&menu, &game] { menu.open<TourSheet>(game); }};
}

} // namespace parlour::ui
