#include "ui/party/attendance.hpp"

#include "ui/party/guest_chip.hpp"

namespace parlour::ui {

void RoomScreen::set_here(party::GuestId guest, bool here) {
    if (here && !room_->seating().seat_of(guest) && !room_->can_join()) {
        notify(tr("There is room for %1 guests.").arg(party::Gathering::most_guests));
    }
    here ? app().host.join(guest) : app().host.stand(guest);
}

bool RoomScreen::follow(const party::Change& change) {
    if (change.made) {
        Q_EMIT guestsChanged();
    }
    return true;
}

Attendance::Attendance(RoomScreen& room)
    : room_(room), door_(new NameField(room)),
      list_(new Pager({.size = {205, 48}, .gap = 6}, 0, [this](std::size_t index) -> Item* {
          const party::GuestId guest = listed_.at(index);
          const bool here = std::ranges::count(room_.guests(), guest) > 0;
          auto* chip =
              new GuestChip(GuestChip::on_card, {}, 0, [this, guest, here] { room_.set_here(guest, !here); });
          return chip->show_guest(room_.app().party.roster(), guest)->set_chosen(here);
      })) {
    listed_ = room.guests();

    connect(&room, &RoomScreen::guestsChanged, this, &Attendance::present);
    lay(column({door_, Box(list_).fill()}));
    present();
}

void Attendance::present() {
    const party::Roster& roster = room_.app().party.roster();
    std::erase_if(listed_, [&](party::GuestId guest) { return roster.listed_id(guest) != guest; });
    const std::set<party::GuestId> known(listed_.begin(), listed_.end());
    const std::vector<party::GuestId> here = room_.guests();
    for (const party::Guest* guest : roster.listed()) {
        if (!known.contains(guest->id)) {
            // Whoever has just come is not left behind those of other evenings.
            const bool is_here = std::ranges::count(here, guest->id) > 0;
            listed_.insert(is_here ? listed_.begin() : listed_.end(), guest->id);
        }
    }
    list_->set_count(listed_.size());
}

} // namespace parlour::ui
