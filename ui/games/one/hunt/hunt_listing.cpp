#include "ui/games/one/hunt/hunt_listing.hpp"

#include "games/one/hunt/table.hpp"
#include "ui/games/one/hunt/hunt_stage.hpp"
#include "ui/group/lobby_screen.hpp"

namespace parlour::ui::one {
namespace {

using group::rules::View;

const hunt::State& hunt_in(const View& view) {
    return std::any_cast<const hunt::State&>(view.state);
}

std::vector<group::OptionLook> hunt_options(const View& view) {
    const hunt::Run run = hunt_in(view).open.value_or(hunt::Run());
    const std::array names{QObject::tr("Floor"), QObject::tr("Cheese"), QObject::tr("Hole"),
                           QObject::tr("Trap")};
    std::vector<group::OptionLook> looks;
    for (const int die : run.dice) {
        const rules::Square kind = rules::classic_ring()[run.square_of(die)];
        looks.push_back({QString("%1\u00A0·\u00A0%2").arg(die).arg(names.at(static_cast<std::size_t>(kind))),
                         {QString("shell/art/die-%1").arg(die),
                          kind == rules::Square::plain ? "one/art/floor" : picture_of(kind),
                          QString("shell/art/points-%1").arg(hunt::stake_on(run.square_of(die)))}});
    }
    return looks;
}

QString hunt_progress(const View& view) {
    const hunt::State& state = hunt_in(view);
    return QObject::tr("Throw %1 of %2").arg(state.throws + (state.last ? 0 : 1)).arg(state.throws_in_all());
}

QString hunt_story(const View& view) {
    const hunt::State& state = hunt_in(view);
    if (state.open || !state.last) {
        return QObject::tr("Where will %1 run?").arg(group::seat_name(view, state.mouse));
    }
    const QString mouse = group::seat_name(view, state.last->mouse);
    if (state.last->catchers() == 0) {
        return QObject::tr("%1 gets away!").arg(mouse);
    }
    const int fooled = state.last->fooled();
    return QObject::tr("%1 is caught by %n cats!", nullptr, state.last->catchers()).arg(mouse) +
           (fooled > 0 ? ' ' + QObject::tr("But %n were fooled.", nullptr, fooled) : QString());
}

group::News hunt_news(const View& view, std::size_t seat) {
    const hunt::State& state = hunt_in(view);
    if (state.open || !state.last) {
        return seat == state.mouse
                   ? group::News{QObject::tr("You’re the mouse! Run where no cat will be."), "one/art/mouse"}
                   : group::News{hunt_story(view), "one/art/cat"};
    }
    const hunt::Run& run = *state.last;
    const int gain = view.seats[seat].gain;
    const QString gained = gain > 0 ? ' ' + signed_number(gain) : QString();
    if (seat == run.mouse) {
        return run.catchers() > 0 ? group::News{QObject::tr("Caught!") + gained, "one/art/mouse-caught"}
                                  : group::News{QObject::tr("Got away!") + gained, "one/art/mouse-happy"};
    }
    return gain > 0 ? group::News{QObject::tr("Got it!") + gained, "one/art/cat-happy"}
                    : group::News{QObject::tr("Not this time."), "one/art/cat-sad"};
}

RulePage hunt_rules() {
    return {QObject::tr("The hunt"),
            QObject::tr("Everybody is the mouse equally often, and the highest score wins."),
            {{art("shell/art/die-3"), QObject::tr("Three squares light up"),
              QObject::tr("The mouse secretly picks one to run to, and each cat one to pounce on.")},
             {art("shell/art/points-4"), QObject::tr("The stake"),
              QObject::tr("The mouse’s square sets it: a hole 1, the floor 2, cheese 3, a trap 4.")},
             {art("one/art/cat-happy"), QObject::tr("Cats"),
              QObject::tr("Each cat on the mouse’s square scores twice the stake.")},
             {art("one/art/mouse-happy"), QObject::tr("The mouse"),
              QObject::tr("It scores the stake for each cat that is elsewhere.")},
             group::rule_for_no_phones(),
             {art("shell/art/flag"), QObject::tr("Time’s up"),
              QObject::tr("A mouse that has not picked runs by lot, and such a cat stays out of it.")}}};
}

group::GroupGame hunt_game() {
    return {QObject::tr("The hunt"),
            QObject::tr("One of you is the mouse, and the cats guess where it will run."),
            3,
            []() -> group::Stage* { return new HuntStage; },
            hunt_options,
            hunt_progress,
            hunt_story,
            hunt_news,
            hunt_rules};
}

std::vector<Caption> hunt_captions(const party::Table& /*table*/) {
    return {{"one/art/mouse", QObject::tr("One of you is the mouse. The others are cats.")},
            {"shell/art/die-4", QObject::tr("The dice light three squares.")},
            {"shell/art/picked", QObject::tr("The mouse secretly picks one. Each cat guesses.")},
            {"one/art/cat-happy", QObject::tr("A cat that is right scores twice the square’s coins.")},
            {"one/art/mouse-happy", QObject::tr("The mouse scores them for each cat that is wrong.")},
            {"shell/art/trophy", QObject::tr("Take turns as the mouse. Most points wins.")}};
}

std::vector<AwardKind> hunt_awards() {
    return {
        {hunt::feat::bluff, 24, QObject::tr("Best bluff"), QObject::tr("Sly mouse"),
         [](int figure) { return QObject::tr("Fooled %n cats at once", nullptr, figure); },
         "one/art/mouse-happy"},
        {hunt::feat::nose, 25, QObject::tr("Best nose"), QObject::tr("Good hunter"),
         [](int figure) { return QObject::tr("Caught %n mice in one hunt", nullptr, figure); },
         "one/art/cat-happy"},
        {hunt::feat::cat_magnet,
         16,
         QObject::tr("Cat magnet"),
         {},
         [](int figure) { return QObject::tr("Was caught by %n cats at once", nullptr, figure); },
         "one/art/mouse-caught"},
        {hunt::feat::lone_cat,
         28,
         QObject::tr("Sixth sense"),
         {},
         [](int figure) { return QObject::tr("Was the only cat to guess right, %n times", nullptr, figure); },
         "one/art/cat-crouch"},
        {hunt::feat::thin_air,
         34,
         QObject::tr("Ghost hunter"),
         {},
         [](int figure) { return QObject::tr("Pounced on thin air %n times", nullptr, figure); },
         "one/art/cat-surprised"},
        {hunt::feat::traps,
         32,
         QObject::tr("Trap inspector"),
         {},
         [](int figure) { return QObject::tr("Ran straight into %n traps", nullptr, figure); },
         "one/art/mouse-trapped"},
        {hunt::feat::cheeses,
         46,
         QObject::tr("Cheese lover"),
         {},
         [](int figure) { return QObject::tr("Went for the cheese %n times", nullptr, figure); },
         "one/art/mouse-nibble"},
        {hunt::feat::holes,
         48,
         QObject::tr("Hide and squeak"),
         {},
         [](int figure) { return QObject::tr("Dived into a mousehole %n times", nullptr, figure); },
         "one/art/mouse-hiding"}};
}

} // namespace

GameListing hunt_listing() {
    return group::with_group_screens<hunt_game>({.name = hunt::Rules::name,
                                                 .together_for = rules::Game::name,
                                                 .awards = hunt_awards,
                                                 .captions = hunt_captions});
}

} // namespace parlour::ui::one
