// Which guest a phone is.
#include "host/reception.hpp"
#include "party/names.hpp"

#include <algorithm>

namespace parlour::host {

using party::GuestId;

std::string Reception::name_of(const Phone& phone) const {
    return guest_of(phone) == GuestId::nobody ? phone.spare_name : roster().name_of(phone.guest.id);
}

bool Reception::is_connected(GuestId guest) const {
    return std::ranges::any_of(phones_, [&](const Phone& phone) {
        return phone.reach == party::Reach::online && guest_of(phone) == guest;
    });
}

bool Reception::is_between_games(const Phone& phone) const {
    return !seat_of(phone) || activity()->is_between_games(guest_of(phone));
}

bool Reception::may_type_name(const Phone& phone) const {
    return guest_of(phone) == GuestId::nobody ||
           (phone.naming != Phone::Naming::picked && may_change_guest(phone));
}

bool Reception::may_let_go(const Phone& phone) const {
    if (phone.naming == Phone::Naming::numbered) {
        return seat_of(phone) && !phone.introducing && (is_between_games(phone) || !phone.has_played);
    }
    return guest_of(phone) != GuestId::nobody && (is_between_games(phone) || !phone.has_played);
}

std::vector<GuestId> Reception::guests_for(const Phone& phone) const {
    if (guest_of(phone) != GuestId::nobody &&
        (phone.naming != Phone::Naming::numbered || (seat_of(phone) && !phone.introducing))) {
        return {};
    }
    // Those who are missed most come first.
    std::vector<GuestId> guests = has_table() ? activity()->seating().guests() : std::vector<GuestId>();
    std::ranges::copy(party_.evening().guests(), std::back_inserter(guests));
    std::ranges::transform(phones_, std::back_inserter(guests),
                           [](const Phone& other) { return other.guest.id; });
    const std::vector<GuestId> present = roster().present(party_.now());
    // Any beyond a roomful type their names.
    constexpr std::ptrdiff_t most_offered = 96;
    guests.insert(guests.end(), present.end() - std::min(std::ssize(present), most_offered), present.end());
    guests = roster().listed_ids(guests);
    std::erase_if(guests, [&](GuestId guest) { return guest == guest_of(phone) || is_connected(guest); });
    return guests;
}

void Reception::hand(Phone& phone, GuestId guest, Phone::Naming naming) {
    phone.guest = {guest, roster().name_of(guest)};
    phone.naming = naming;
    phone.wanted = phone.lost = GuestId::nobody;
    phone.asks_host = phone.has_played = phone.introducing = false;
    phone.spare_name.clear();
    if (guest != GuestId::nobody) {
        party_.change_guests([&](party::GuestBook& book) { book.roster().see(guest, party_.now()); });
        host_.change_phone(guest_of(phone));
    }
}

bool Reception::turns_out_to_be(const Phone& phone, GuestId guest) const {
    const GuestId own = guest_of(phone);
    if (own == GuestId::nobody || phone.naming == Phone::Naming::picked || !may_change_guest(phone)) {
        return false;
    }
    // Two who are both on the programme, or both in the game, are two people.
    const party::Evening& evening = party_.evening();
    const bool both_here =
        (evening.is_on() && evening.has_guest(own) && evening.has_guest(guest)) ||
        (seat_of(phone) && host_.has<party::Table>() && activity()->seating().seat_of(guest));
    return !both_here && (phone.naming == Phone::Naming::numbered || party_.book().tallies(own).empty());
}

std::function<void()> Reception::give_up_stand_in(const Phone& phone, GuestId guest) {
    const GuestId own = guest_of(phone);
    if (turns_out_to_be(phone, guest)) {
        if (seat_of(phone) && activity()->seating().seat_of(guest)) {
            host_.stand(own);
        }
        party::Guest entry;
        party_.change_guests([&](party::GuestBook& book) { entry = book.roster().absorb(own, guest); });
        return [this, entry] {
            party_.change_guests([&](party::GuestBook& book) { book.roster().restore(entry); });
        };
    }
    if (own == GuestId::nobody || phone.naming != Phone::Naming::numbered || phone.has_played ||
        !party_.book().tallies(own).empty()) {
        return [] {};
    }
    const party::Guest entry = *roster().find(own);
    host_.dismiss(own);
    party_.change_guests([&](party::GuestBook& book) { book.roster().retype(own, {}); });
    return [this, entry] {
        party_.change_guests([&](party::GuestBook& book) { book.roster().restore(entry); });
    };
}

std::function<void()> Reception::way_out_for(GuestId guest) {
    if ((has_table() && activity()->seating().seat_of(guest)) || party_.evening().has_guest(guest)) {
        return [] {};
    }
    return [this, guest, then = host_.activities_begun()] {
        if (then == host_.activities_begun()) {
            host_.dismiss(guest);
        }
    };
}

void Reception::take_over(Phone& phone, GuestId guest) {
    std::vector<Phone> before{phone};
    Phone::Naming naming = Phone::Naming::picked;
    for (Phone& other : phones_) {
        if (guest_of(other) == guest) {
            before.push_back(other);
            naming = other.naming;
            hand(other, GuestId::nobody, Phone::Naming::picked);
            other.lost = guest;
        }
    }
    const std::function<void()> take_out = way_out_for(guest);
    const std::function<void()> bring_back = give_up_stand_in(phone, guest);
    hand(phone, guest, naming);
    host_.refresh();
    remember({{Deed::picked, roster().name_of(guest)}, [this, before, guest, bring_back, take_out] {
                  bring_back();
                  take_out();
                  if (Phone* picker = find(before.front().number);
                      picker != nullptr && roster().same(picker->guest.id, guest)) {
                      hand(*picker, GuestId::nobody, Phone::Naming::picked);
                  }
                  for (const Phone& was : before) {
                      Phone* now = find(was.number);
                      const bool taken = std::ranges::any_of(
                          phones_, [&](const Phone& any) { return guest_of(any) == guest_of(was); });
                      if (now != nullptr && guest_of(*now) == GuestId::nobody && !taken) {
                          hand(*now, was.guest.id, was.naming);
                      }
                  }
              }});
}

void Reception::pick(Phone& phone, GuestId guest) {
    guest = roster().listed_id(guest);
    if (guest == GuestId::nobody || guest == guest_of(phone) || !may_change_guest(phone)) {
        return;
    }
    if (is_connected(guest)) {
        phone.wanted = guest;
        phone.asks_host = false;
        changed();
    } else {
        take_over(phone, guest);
    }
}

void Reception::give_name(Phone& phone, std::string_view typed) {
    const std::string name = party::tidy_name(typed);
    const GuestId own = guest_of(phone);
    if (const party::Guest* known = roster().find_name(name); known != nullptr && known->id != own) {
        pick(phone, known->id);
        return;
    }
    if (party::name_key(name).empty() || !may_type_name(phone) || name == roster().name_of(own)) {
        want_nobody(phone);
        return;
    }
    const party::GuestMention former = roster().mention(own);
    const GuestId guest = own == GuestId::nobody ? party::fresh_guest_id() : own;
    party_.change_guests([&](party::GuestBook& book) { book.roster().retype(guest, name); });
    hand(phone, guest, Phone::Naming::typed);
    host_.refresh();
    if (own == GuestId::nobody || party_.book().tallies(own).empty()) {
        changed();
        return;
    }
    // Somebody else may have typed over the name, and would have its results.
    remember({{Deed::renamed, name}, [this, former] {
                  if (roster().find_name(former.name) == nullptr &&
                      roster().listed_id(former.id) == former.id) {
                      party_.change_guests(
                          [&](party::GuestBook& book) { book.roster().retype(former.id, former.name); });
                  }
              }});
}

GuestId Reception::ensure_guest(Phone& phone) {
    if (guest_of(phone) == GuestId::nobody) {
        give_spare_name(phone);
        GuestId added = GuestId::nobody;
        party_.change_guests([&](party::GuestBook& book) { added = book.roster().add(phone.spare_name); });
        hand(phone, added, Phone::Naming::numbered);
    }
    return guest_of(phone);
}

void Reception::let_go(Phone& phone) {
    if (may_let_go(phone) && phone.naming == Phone::Naming::numbered) {
        phone.introducing = true;
        changed();
    } else if (may_let_go(phone)) {
        hand(phone, GuestId::nobody, Phone::Naming::picked);
        changed();
    }
}

void Reception::ask_host(Phone& phone) {
    if (phone.wanted != GuestId::nobody && !std::exchange(phone.asks_host, true)) {
        on_deed({Deed::asked, roster().name_of(phone.wanted)});
        changed();
    }
}

void Reception::want_nobody(Phone& phone) {
    phone.introducing = phone.introducing && phone.wanted != GuestId::nobody;
    phone.wanted = GuestId::nobody;
    phone.asks_host = false;
    changed();
}

void Reception::offer_language(const Phone& phone, const std::string& language) {
    // Between games, where the host sees it.
    if (!seat_of(phone) || !activity()->game().empty() || language.empty() || language == party_.language()) {
        return;
    }
    if (party::Needs needs = roster().needs_of(guest_of(phone)); needs.language.empty()) {
        needs.language = language;
        host_.set_needs(guest_of(phone), needs);
    }
}

void Reception::allow(Phone& phone) {
    if (const GuestId guest = roster().listed_id(phone.wanted);
        phone.asks_host && guest != GuestId::nobody && guest != guest_of(phone)) {
        take_over(phone, guest);
    }
}

} // namespace parlour::host
