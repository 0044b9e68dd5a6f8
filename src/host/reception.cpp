#include "host/reception.hpp"

#include <algorithm>

namespace parlour::host {

using party::GuestId;
using party::Reach;

Reception::Reception(GameHost& host, std::vector<Phone>& phones, Numbering numbered)
    : host_(host), party_(host.party()), phones_(phones), numbered_(std::move(numbered)) {
    party_.change_guests([&](party::GuestBook& book) {
        for (Phone& phone : phones_) {
            const GuestId known = book.roster().resolve(phone.guest);
            phone.guest.id = book.roster().same(known, phone.guest.id) ? phone.guest.id : known;
            // It may have, so its guest is not handed on in the middle of a game.
            phone.has_played = true;
            drop(phone);
        }
    });
}

Phone* Reception::find(int number) {
    const auto found = std::ranges::find(phones_, number, &Phone::number);
    return found == phones_.end() ? nullptr : &*found;
}

void Reception::drop(Phone& phone) {
    phone.reach = Reach::awaited;
    phone.since = party_.now().steady;
}

void Reception::hear(Phone& phone) {
    phone.since = party_.now().steady;
    if (std::exchange(phone.reach, Reach::online) != Reach::online) {
        changed();
    }
}

void Reception::lose(Phone& phone) {
    if (phone.reach == Reach::online) {
        drop(phone);
        changed();
    }
}

void Reception::give_spare_name(Phone& phone) {
    // A name that nobody has had, or this guest would inherit a stranger's results.
    const auto is_taken = [&](const std::string& name) {
        return name.empty() || roster().find_name(name) != nullptr ||
               std::ranges::any_of(
                   phones_, [&](const Phone& other) { return &other != &phone && other.spare_name == name; });
    };
    for (int number = phone.number; is_taken(phone.spare_name); ++number) {
        phone.spare_name = numbered_(number);
    }
}

bool Reception::look() {
    const party::Instant::Span now = party_.now().steady;
    bool renamed = false;
    party::Attend attendance;
    std::optional<party::Instant::Span> due;
    for (Phone& phone : phones_) {
        if (phone.reach == Reach::online && now - phone.since >= longest_silence) {
            drop(phone);
        } else if (phone.reach == Reach::awaited && now - phone.since >= grace) {
            phone.reach = Reach::away;
        }
        if (phone.reach != Reach::away) {
            const auto next = phone.since + (phone.reach == Reach::online ? longest_silence : grace);
            due = std::min(next, due.value_or(next));
        }
        const GuestId guest = guest_of(phone);
        if (guest == GuestId::nobody) {
            give_spare_name(phone);
            continue;
        }
        attendance.phones[guest] = std::max(attendance.reach_of(guest), phone.reach);
        if (const std::string name = roster().name_of(guest); std::exchange(phone.guest.name, name) != name) {
            // The host has named this guest, who is no longer the phone's to rename.
            phone.naming = Phone::Naming::picked;
            renamed = true;
        }
    }
    for (Phone& phone : phones_) {
        if (attendance.reach_of(roster().listed_id(phone.wanted)) != Reach::online) {
            phone.wanted = GuestId::nobody;
            phone.asks_host = false;
        }
    }
    host_.watch_phones(due, [this] {
        const std::vector<Phone> before = phones_;
        if (look() || !std::ranges::equal(before, phones_, {}, &Phone::reach, &Phone::reach)) {
            on_change();
        }
    });
    host_.attend(std::move(attendance));
    return renamed;
}

void Reception::changed() {
    look();
    on_change();
}

bool Reception::can_undo(const Undoable& done) const {
    return !done.activity || (activity() != nullptr && done.activity == host_.activities_begun());
}

void Reception::remember(Undoable done) {
    constexpr std::size_t most_remembered = 100;
    if (undoable_.size() == most_remembered) {
        undoable_.erase(undoable_.begin());
    }
    const Deed deed = undoable_.emplace_back(std::move(done)).deed;
    changed();
    on_deed(deed);
}

std::optional<Reception::Deed> Reception::last_deed() const {
    std::optional<Deed> last;
    for (const Undoable& done : undoable_) {
        last = can_undo(done) ? done.deed : last;
    }
    return last;
}

void Reception::undo() {
    std::erase_if(undoable_, [this](const Undoable& done) { return !can_undo(done); });
    if (!undoable_.empty()) {
        const Undoable last = std::move(undoable_.back());
        undoable_.pop_back();
        last.revert();
        host_.refresh();
        changed();
    }
}

void Reception::remove(int number) {
    if (find(number) == nullptr) {
        return;
    }
    const Phone removed = *find(number);
    std::erase_if(phones_, [number](const Phone& phone) { return phone.number == number; });
    remember({{Deed::removed, name_of(removed)}, [this, removed] {
                  const bool taken = host_.attendance().phones.contains(guest_of(removed));
                  Phone& back = *phones_.insert(
                      std::ranges::lower_bound(phones_, removed.number, {}, &Phone::number), removed);
                  back.guest = taken ? party::GuestMention() : back.guest;
                  drop(back);
              }});
}

} // namespace parlour::host
