#include "ui/party/key_map.hpp"

#include "ui/input/keyboard.hpp"

namespace parlour::ui {

KeyMap::KeyMap(party::Party& party, std::string_view game) : party_(party), game_(game) {
    const auto& keys = party.preferences().keys;
    places_ = keys.contains(game_) ? keys.at(game_) : "";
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
    remember();
}

void KeyMap::reset() {
    places_ = keyboard::all_places();
    remember();
}

void KeyMap::remember() const {
    party_.change_preferences([this](party::Preferences& changed) { changed.keys[game_] = places_; });
}

} // namespace parlour::ui
