#include "ui/party/guest_picker.hpp"

#include "party/names.hpp"
#include "ui/kit/text_field.hpp"
#include "ui/party/guest_chip.hpp"

namespace parlour::ui {

GuestPicker::GuestPicker(PartyScreen& screen, const QString& title, party::GuestId current, Picked picked,
                         Among among)
    : PartySheet(screen, title, {900, 600}), picked_(std::move(picked)), current_(current), among_(among),
      list_(new Pager({.size = {220, 54}, .has_keys = false}, 0, [this, current](std::size_t index) {
          const party::GuestId guest = shown_.at(index);
          return (new GuestChip(GuestChip::on_card, {}, 0, [this, guest] { pick({guest}); }))
              ->show_guest(party().roster(), guest)
              ->set_chosen(party().roster().same(guest, current));
      })) {
    // Room for a pair's names.
    auto* field =
        new TextField({}, tr("Type a name"), (2 * limits::name_characters) + 5, [this](const QString& typed) {
            typed_ = typed;
            filter();
        });
    offer_focus(field);
    add_foot_button(tr("No name"), 0, [this] { pick({}); })->setVisible(among == anybody);
    done_ = add_main_button({}, [this] { take_typed(); });
    done_->set_key_legend(key_name(shortcut::enter));
    lay(column({field, Box(list_).fill()}).spaced(16));
    filter();
}

void GuestPicker::filter() {
    const std::string typed = typed_.toStdString();
    const std::string wanted = party::name_key(typed);
    shown_.clear();
    for (const party::Guest* guest : party().roster().listed()) {
        if ((among_ == anybody || guest->id != current_) &&
            (wanted.empty() || party::name_key(guest->name).find(wanted) != std::string::npos)) {
            shown_.push_back(guest->id);
        }
    }
    list_->set_count(shown_.size());
    const bool is_new = !wanted.empty() && party().roster().find_name(typed) == nullptr;
    done_->set_text(is_new && among_ == anybody ? tr("Add") : tr("Done"));
}

bool GuestPicker::take_key(const QKeyEvent& event) {
    const bool enter = event.key() == shortcut::enter && screen().focusItem() != nullptr;
    // On a guest, Space picks that guest and not what is typed.
    if (auto* chip = dynamic_cast<GuestChip*>(screen().focused());
        chip != nullptr && event.key() == shortcut::next) {
        chip->activate();
        return true;
    }
    if (enter) {
        take_typed();
    }
    return enter;
}

void GuestPicker::take_typed() {
    if (party::names_in(typed_.toStdString()).empty()) {
        close();
    } else if (among_ == others) {
        if (const party::Guest* named = party().roster().find_name(typed_.toStdString())) {
            pick({named->id});
        } else if (shown_.size() == 1) {
            pick(shown_);
        }
    } else if (const std::vector<party::GuestId> guests = party().welcome(typed_.toStdString());
               !guests.empty()) {
        pick(guests);
    } else {
        screen().notify(full_list_words());
    }
}

void GuestPicker::pick(const std::vector<party::GuestId>& guests) {
    party().change_guests([&](party::GuestBook& book) {
        for (const party::GuestId guest : guests) {
            book.roster().see(guest, party().now());
        }
    });
    // First, so that what is uncovered shows the pick.
    picked_(guests);
    if (screen().sheet() == this) {
        close();
    }
}

QString full_list_words() {
    return GuestPicker::tr("The list is full: it holds 5,000 guests. Remove some under Guests.");
}

void pick_for_seat(PartyScreen& screen, const QString& title, std::size_t seat, party::GuestId current,
                   std::size_t partner_seat) {
    screen.open_over<GuestPicker>(
        title, current, [=, &host = screen.app().host](const std::vector<party::GuestId>& guests) {
            host.sit(guests.empty() ? party::GuestId::nobody : guests[0], seat, current);
            const party::Seat partner = host.activity()->seating().seats().at(partner_seat);
            if (guests.size() > 1 && (partner_seat != seat || partner.capacity > 1)) {
                const auto other =
                    std::ranges::find_if(partner.guests, [&](party::GuestId id) { return id != guests[0]; });
                host.sit(guests[1], partner_seat,
                         other == partner.guests.end() ? party::GuestId::nobody : *other);
            }
        });
}

} // namespace parlour::ui
