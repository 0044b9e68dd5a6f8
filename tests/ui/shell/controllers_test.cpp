#include "group/table.hpp"
#include "tests/support/catch.hpp"
#include "tests/ui/guest.hpp"

#define SDL_MAIN_HANDLED
#include <SDL.h>

using namespace parlour;
using namespace parlour::test;

namespace {

/// One of SDL's virtual controllers, which Parlour's module finds as it would a real one.
class VirtualPad {
public:
    VirtualPad() {
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        REQUIRE(SDL_InitSubSystem(SDL_INIT_JOYSTICK) == 0);
        stick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
            SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
        REQUIRE(stick_ != nullptr);
    }
    ~VirtualPad() {
        unplug();
        SDL_QuitSubSystem(SDL_INIT_JOYSTICK);
    }
    Q_DISABLE_COPY_MOVE(VirtualPad)

    void press(std::initializer_list<SDL_GameControllerButton> buttons) {
        for (const SDL_GameControllerButton button : buttons) {
            for (const int state : {SDL_PRESSED, SDL_RELEASED}) {
                // Locked, or the module's thread could be in the middle of an update, and this one be
                // skipped.
                SDL_LockJoysticks();
                SDL_JoystickSetVirtualButton(stick_, button, static_cast<Uint8>(state));
                SDL_JoystickUpdate();
                SDL_UnlockJoysticks();
            }
        }
    }

    void unplug() {
        SDL_LockJoysticks();
        for (int index = 0; stick_ != nullptr && index < SDL_NumJoysticks(); ++index) {
            if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(stick_)) {
                SDL_JoystickClose(std::exchange(stick_, nullptr));
                SDL_JoystickDetachVirtual(index);
            }
        }
        SDL_UnlockJoysticks();
    }

private:
    SDL_Joystick* stick_ = nullptr;
};

constexpr auto face_left = SDL_CONTROLLER_BUTTON_X;
constexpr auto face_down = SDL_CONTROLLER_BUTTON_A;
constexpr auto face_right = SDL_CONTROLLER_BUTTON_B;
constexpr auto cross_left = SDL_CONTROLLER_BUTTON_DPAD_LEFT;
constexpr auto cross_down = SDL_CONTROLLER_BUTTON_DPAD_DOWN;

QString rail_words(const Guest& app) {
    const ui::controllers::Rail* rail = app.window().game_controllers().rail();
    return rail == nullptr ? QString() : rail->caption();
}

bool rail_says(const Guest& app, const QString& words) {
    const bool says = QTest::qWaitFor([&] { return rail_words(app).contains(words); });
    if (const QString folder = qEnvironmentVariable("PARLOUR_PICTURES"); !folder.isEmpty()) {
        app.window().current().arrange_if_needed();
        app.window().grab().save(folder + "/controller " + QString(words).remove('?') + ".png");
    }
    return says;
}

} // namespace

TEST_CASE("Controllers: one gets its guest and a seat, and plays hands and a swap that the room cannot see") {
    VirtualPad pad;
    Guest app;
    app.window().resize(1024, 640);
    app.party().welcome("Ada, Bo");
    CHECK(SDL_WasInit(SDL_INIT_GAMECONTROLLER) == 0);
    app.start("quadropus", 3);
    app.click("One keyboard");
    REQUIRE(app.waits_for("A game controller is here"));
    app.press(Qt::Key_Escape);

    pad.press({face_down});
    REQUIRE(rail_says(app, "Who are you?"));
    pad.press({face_down});
    REQUIRE(rail_says(app, "Which seat is yours?"));
    pad.press({face_left});
    REQUIRE(rail_says(app, "Upper right, Shield, Spell, Sword, Talisman, Upper left"));
    CHECK(app.host().activity()->seating().label(0) == "Bo");
    CHECK(app.sees("Red is choosing"));
    CHECK(app.window().is_kept_awake());

    pad.press({face_left, cross_down, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, face_down, cross_down});
    REQUIRE(app.waits_for("Red is ready"));
    app.keys("UOOO");
    pad.press({SDL_CONTROLLER_BUTTON_START});
    REQUIRE(rail_says(app, "Keep all four"));
    CHECK(app.save("quadropus").actions.at(0).dump().find(R"(["shield","spell","spell","spell"])") !=
          std::string::npos);

    const QString before = rail_words(app);
    pad.press({face_left, face_down, SDL_CONTROLLER_BUTTON_DPAD_RIGHT});
    REQUIRE(app.waits_for("Red is ready"));
    CHECK(rail_words(app) == before);
    app.pause();
    app.keys("J ");
    CHECK(app.sees("Red swapped."));

    pad.unplug();
    CHECK(app.waits_for("Red, next round: upper right?"));
    CHECK(rail_words(app).isEmpty());
}

TEST_CASE("Controllers: two join a hunt, share a legend, and rest on the menu") {
    VirtualPad first;
    VirtualPad second;
    Guest app;
    app.window().resize(1024, 640);
    app.host().start_anew("one-hunt");
    REQUIRE(app.waits_for("A game controller is here"));
    first.press({face_down, face_down});
    REQUIRE(rail_says(app, "Guest 1"));
    second.press({cross_left, face_down});
    REQUIRE(rail_says(app, "Guest 2"));
    CHECK(app.host().activity()->seating().guests().size() == 2);
    CHECK_FALSE(rail_words(app).contains('\n'));

    app.press(Qt::Key_PageDown, 2);
    const auto table = app.host().watch<group::Table>();
    const auto picks = [&] {
        return std::ranges::count(table.view().seats, true, &group::SeatView::has_picked);
    };
    REQUIRE(picks() == 0);
    REQUIRE(rail_says(app, ", Not you?"));
    const auto step = table.view().step;
    first.press({face_left});
    second.press({face_right});
    CHECK(QTest::qWaitFor([&] { return picks() > 0 || table.view().step != step; }));

    app.window().router().show_menu();
    CHECK(app.window().rail_height() == 0);
}

TEST_CASE("Page Down is Space, even from a text field") {
    Guest app;
    app.press(Qt::Key_PageDown, 2);
    CHECK(app.save("one").actions.size() == 1);

    app.window().router().show_menu();
    app.press(Qt::Key_G);
    app.type("Ada");
    REQUIRE(app.window().current().focusItem() != nullptr);
    app.press(Qt::Key_PageDown);
    CHECK(app.window().current().sheet() == nullptr);
    CHECK(app.party().roster().find_name("Ada") != nullptr);
}
