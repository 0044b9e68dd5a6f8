#include "ui/controllers/driver.hpp"

#include <QtGlobal>
#include <SDL.h>
#include <map>
#include <memory>
#include <optional>

namespace parlour::ui::controllers {
namespace {

std::optional<PadButton> button_of(int button) {
    switch (button) {
    case SDL_CONTROLLER_BUTTON_X: return PadButton::face_left;
    case SDL_CONTROLLER_BUTTON_A: return PadButton::face_down;
    case SDL_CONTROLLER_BUTTON_B: return PadButton::face_right;
    case SDL_CONTROLLER_BUTTON_Y: return PadButton::face_up;
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return PadButton::cross_left;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return PadButton::cross_down;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return PadButton::cross_right;
    case SDL_CONTROLLER_BUTTON_DPAD_UP: return PadButton::cross_up;
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER:
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return PadButton::shoulder;
    case SDL_CONTROLLER_BUTTON_START: return PadButton::start;
    case SDL_CONTROLLER_BUTTON_BACK: return PadButton::select;
    default: return std::nullopt;
    }
}

class SdlDriver : public Driver {
public:
    ~SdlDriver() override {
        open_.clear();
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }

    std::vector<PadEvent> poll() override {
        std::vector<PadEvent> events;
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (event.type == SDL_CONTROLLERDEVICEADDED) {
                open(event.cdevice.which, events);
            } else if (event.type == SDL_CONTROLLERDEVICEREMOVED && open_.erase(event.cdevice.which) > 0) {
                events.push_back({PadEvent::unplugged, event.cdevice.which});
            } else if (event.type == SDL_CONTROLLERBUTTONDOWN) {
                if (const std::optional<PadButton> button = button_of(event.cbutton.button)) {
                    events.push_back({PadEvent::pressed, event.cbutton.which, *button});
                }
            }
        }
        return events;
    }

    bool has_any() const override { return !open_.empty(); }

    void buzz(int controller) override {
        if (const auto found = open_.find(controller); found != open_.end()) {
            SDL_GameControllerRumble(found->second.get(), 0, 0x6000, 70);
        }
    }

private:
    using Handle = std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)>;

    void open(int index, std::vector<PadEvent>& events) {
        if (Handle handle(SDL_GameControllerOpen(index), SDL_GameControllerClose); handle) {
            const int id = SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(handle.get()));
            if (open_.try_emplace(id, std::move(handle)).second) {
                events.push_back({PadEvent::plugged, id});
            }
        }
    }

    std::map<int, Handle> open_;
};

} // namespace

extern "C" Q_DECL_EXPORT Driver* parlour_make_driver() {
    // SDL has no window here, and must leave Ctrl+C alone.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_THREAD, "1");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    return SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0 ? new SdlDriver : nullptr;
}

} // namespace parlour::ui::controllers
