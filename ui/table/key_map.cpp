#include "ui/table/key_map.hpp"

#include "ui/table/keyboard.hpp"

namespace parlour::ui {

KeyMap::KeyMap(Settings& settings, std::string_view game)
    : settings_(settings), setting_("keys." + std::string(game)),
      places_(settings.get(setting_, std::string())) {
    if (!std::ranges::is_permutation(places_, keyboard::all_places())) {
        places_ = keyboard::all_places();
    }
}

std::string KeyMap::moved(std::string_view usual_places) const {
    std::string places;
    for (const char usual : usual_places) {
        places += places_.at(keyboard::all_places().find(usual));
    }
    return places;
}

void KeyMap::move(char usual_place, char place) {
    std::swap(places_.at(keyboard::all_places().find(usual_place)), places_.at(places_.find(place)));
    settings_.set(setting_, places_);
}

void KeyMap::reset() {
    places_ = keyboard::all_places();
    settings_.set(setting_, places_);
}

} // namespace parlour::ui
