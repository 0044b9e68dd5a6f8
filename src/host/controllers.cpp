#include "host/controllers.hpp"

namespace parlour::host {

using party::GuestId;

std::vector<GuestId> Controllers::free_guests() const {
    party::Party& party = host_.party();
    std::vector<GuestId> guests =
        host_.activity() != nullptr ? host_.activity()->seating().guests() : std::vector<GuestId>();
    std::ranges::copy(party.evening().guests(), std::back_inserter(guests));
    std::ranges::copy(party.roster().present(party.now()), std::back_inserter(guests));
    guests = party.roster().listed_ids(guests);
    std::erase_if(
        guests, [this](GuestId guest) { return host_.attendance().reach_of(guest) == party::Reach::online; });
    return guests;
}

std::vector<std::size_t> Controllers::free_seats() const {
    const party::Activity* activity = host_.activity();
    std::vector<std::size_t> seats;
    if (activity == nullptr || activity->admission() != party::Admission::picks_a_seat ||
        host_.is_party_night()) {
        return seats;
    }
    const party::Seating& seating = activity->seating();
    for (std::size_t seat = 0; seat < seating.seats().size(); ++seat) {
        if (seating.named(seat).size() < seating.seats()[seat].capacity) {
            seats.push_back(seat);
        }
    }
    return seats;
}

void Controllers::pick_up(int controller) {
    in_use_[controller] = GuestId::nobody;
    look();
}

void Controllers::hand(int controller, GuestId guest) {
    if (std::ranges::count(free_guests(), guest) == 0) {
        return;
    }
    in_use_[controller] = guest;
    look();
    if (host_.can_join(guest) && !host_.activity()->seating().seat_of(guest) && free_seats().empty()) {
        host_.join(guest);
    }
}

void Controllers::hand_to_newcomer(int controller, const std::function<std::string(int)>& numbered) {
    int number = 1;
    while (host_.party().roster().find_name(numbered(number)) != nullptr) {
        ++number;
    }
    for (const GuestId guest : host_.party().welcome(numbered(number))) {
        hand(controller, guest);
    }
}

void Controllers::put_down(int controller) {
    in_use_.erase(controller);
    look();
}

void Controllers::look() {
    std::vector<GuestId> guests;
    for (auto& [controller, guest] : in_use_) {
        guest = host_.party().roster().listed_id(guest);
        if (guest != GuestId::nobody) {
            guests.push_back(guest);
        }
    }
    host_.attend_controllers(std::move(guests));
}

} // namespace parlour::host
