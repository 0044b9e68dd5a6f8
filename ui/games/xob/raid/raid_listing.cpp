#include "ui/games/xob/raid/raid_listing.hpp"

#include "games/xob/raid/table.hpp"
#include "ui/games/xob/raid/raid_stage.hpp"
#include "ui/group/lobby_screen.hpp"

#include <bit>

namespace parlour::ui::xob {
namespace {

using group::rules::View;
using raid::Happening;

const raid::State& raid_in(const View& view) {
    return std::any_cast<const raid::State&>(view.state);
}

std::vector<group::OptionLook> raid_options(const View& view) {
    return {{QObject::tr("Stay"), {"xob/art/cart-small"}},
            {QObject::tr("Home with %1").arg(raid_in(view).haul), {"xob/art/home"}}};
}

QString raid_progress(const View& view) {
    const raid::State& state = raid_in(view);
    return state.trips + 1 == raid::trips_in_all
               ? QObject::tr("Last trip: all counts double")
               : QObject::tr("Trip %1 of %2").arg(state.trips + 1).arg(raid::trips_in_all);
}

QString raid_story(const View& view) {
    const raid::State& state = raid_in(view);
    const Happening& last = state.last;
    if (state.choice_due) {
        return QObject::tr("Stay or go home? %1 of the 36 squares would lose it all.")
            .arg(state.deadly_spots().size());
    }
    const auto first_of = [&](raid::Seats seats) {
        return group::seat_name(view, static_cast<std::size_t>(std::countr_zero(seats.to_ulong())));
    };
    switch (last.kind) {
    case Happening::eaten: return QObject::tr("An eater gulps down all %1!").arg(-last.points);
    case Happening::burnt: return QObject::tr("A curse burns up all %1!").arg(-last.points);
    case Happening::battle_begun:
        return QObject::tr("A battle for %1!").arg(state.battle * state.multiplier());
    case Happening::reveal:
        if (last.seats.none() && state.aboard.count() > 1) {
            return QObject::tr("Everybody stays!");
        }
        if (state.aboard.count() == 1) {
            return QObject::tr("%1 goes on alone, and all counts double!").arg(first_of(state.aboard));
        }
        return last.seats.count() == 1
                   ? QObject::tr("%1 goes home with %2.")
                         .arg(first_of(last.seats), QString::number(last.points))
                   : QObject::tr("%1 go home with %2 each.").arg(last.seats.count()).arg(last.points);
    default: return QObject::tr("The cart is empty, so there is nothing to lose.");
    }
}

group::News raid_news(const View& view, std::size_t seat) {
    const raid::State& state = raid_in(view);
    const Happening& last = state.last;
    if (const int gain = view.seats[seat].gain; gain > 0) {
        return {QObject::tr("Safe at home!") + ' ' + signed_number(gain), "xob/art/chest"};
    }
    if (last.ends_trip && last.kind != Happening::reveal && last.seats[seat]) {
        return {raid_story(view), last.kind == Happening::eaten ? "xob/art/eater" : "xob/art/flame"};
    }
    if (!state.aboard[seat]) {
        return {QObject::tr("Safe at home!"), "xob/art/home"};
    }
    return {raid_story(view), state.choice_due || state.haul == 0 ? "" : "xob/art/cart-small"};
}

RulePage raid_rules() {
    return {QObject::tr("The raid"),
            QObject::tr("Six trips, and whoever brings home the most wins."),
            {{art("xob/art/chest"), QObject::tr("The haul"),
              QObject::tr("Treasures add to it. A battle adds its stake if the Face die is higher, and takes "
                          "it if it is lower.")},
             {art("xob/art/home"), QObject::tr("Stay or go home"),
              QObject::tr("After each throw, choose in secret. Each who goes home scores the whole haul.")},
             {art("xob/art/eater"), QObject::tr("Danger"),
              QObject::tr("An eater or a burning number ends the trip, and those aboard get nothing. A curse "
                          "burns for three throws.")},
             {art("xob/art/coin"), QObject::tr("Double"),
              QObject::tr("Treasures and battles count double for a guest alone aboard, and double again on "
                          "the last trip.")},
             group::rule_for_no_phones(),
             {art("shell/art/flag"), QObject::tr("Time’s up"),
              QObject::tr("Whoever has not chosen goes home.")}}};
}

group::GroupGame raid_game() {
    return {QObject::tr("The raid"),
            QObject::tr("Stay for more treasure, or take it home before an eater gets it all."),
            2,
            []() -> group::Stage* { return new RaidStage; },
            raid_options,
            raid_progress,
            raid_story,
            raid_news,
            raid_rules};
}

std::vector<Caption> raid_captions(const party::Table& /*table*/) {
    return {{"xob/art/cart-small", QObject::tr("You all ride one cart, and the dice fill it with treasure.")},
            {"shell/art/picked", QObject::tr("Then choose in secret: stay, or go home.")},
            {"xob/art/home", QObject::tr("Whoever goes home scores all that is in the cart.")},
            {"xob/art/chest", QObject::tr("Stay, and there may be more…")},
            {"xob/art/eater", QObject::tr("…but on a red square, those aboard lose it all.")},
            {"shell/art/trophy", QObject::tr("After six trips, the richest wins.")}};
}

std::vector<AwardKind> raid_awards() {
    return {{raid::feat::boldest_raid, 26, QObject::tr("Boldest raid"), QObject::tr("Bold raider"),
             [](int figure) { return QObject::tr("Brought home %1 in one trip").arg(figure); },
             "xob/art/chest"},
            {raid::feat::lost_haul,
             14,
             QObject::tr("Just one more throw"),
             {},
             [](int figure) { return QObject::tr("Stayed aboard, and lost a haul of %1").arg(figure); },
             "xob/art/ghost"},
            {raid::feat::eaten,
             18,
             QObject::tr("Dish of the day"),
             {},
             [](int figure) { return QObject::tr("Was eaten %n times in one raid", nullptr, figure); },
             "xob/art/eater"},
            {raid::feat::burnt,
             30,
             QObject::tr("Nicely toasted"),
             {},
             [](int figure) { return QObject::tr("Went up in flames %n times", nullptr, figure); },
             "xob/art/flame"},
            {raid::feat::close_shave,
             22,
             QObject::tr("Close shave"),
             {},
             [](int figure) {
                 return QObject::tr("Got out one throw before disaster, %n times", nullptr, figure);
             },
             "xob/art/hero"},
            {raid::feat::lone_rider,
             27,
             QObject::tr("Nerves of steel"),
             {},
             [](int figure) { return QObject::tr("Rode on all alone for %n throws", nullptr, figure); },
             "xob/art/cart"},
            {raid::feat::first_home,
             38,
             QObject::tr("Home for tea"),
             {},
             [](int figure) { return QObject::tr("Was first to go home on %n trips", nullptr, figure); },
             "xob/art/home"}};
}

} // namespace

GameListing raid_listing() {
    return group::with_group_screens<raid_game>({.name = raid::Rules::name,
                                                 .together_for = rules::Game::name,
                                                 .awards = raid_awards,
                                                 .captions = raid_captions});
}

} // namespace parlour::ui::xob
