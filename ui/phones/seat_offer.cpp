#include "ui/phones/seat_offer.hpp"

#include "ui/party/guest_chip.hpp"

namespace parlour::ui::phones {
namespace {

void offer_names(const host::SeatAssigner& assigner, const SeatOfferActions& actions, PhoneView& view) {
    // As many as leave room for the seats. Any other guest types their name.
    constexpr std::size_t most_names = 4;
    const std::vector<party::GuestId> guests = assigner.guests_without_phones();
    for (std::size_t index = 0; index < std::min(most_names, guests.size()); ++index) {
        if (index % 2 == 0) {
            view.rows.push_back(
                {.size = PhoneView::Row::small, .label = index == 0 ? QObject::tr("Are you…") : QString()});
        }
        const QString name = guest_name(assigner.roster(), guests[index], {});
        view.rows.back().buttons.push_back(
            {"be " + name, name, [become = actions.become, guest = guests[index]] { become(guest); }});
    }
}

void offer_seats(const host::SeatAssigner& assigner, const std::vector<PhoneSeat>& all,
                 const SeatOfferActions& actions, PhoneView& view) {
    constexpr std::size_t most_rows = 4;
    const std::size_t across = (all.size() + most_rows - 1) / most_rows;
    for (std::size_t seat = 0; seat < all.size(); ++seat) {
        QStringList words{all[seat].name};
        for (const host::Phone* other : assigner.phones_at(seat)) {
            if (assigner.roster().find(other->guest.id) == nullptr) {
                words << phone_name(assigner.roster(), *other);
            }
        }
        if (seat % across == 0) {
            view.rows.emplace_back();
        }
        view.rows.back().buttons.push_back(
            {"sit " + to_qt(assigner.seating().seats().at(seat).id), words.join(" · "),
             assigner.has_room_at(seat) ? Callback([sit = actions.sit, seat] { sit(seat); }) : Callback(),
             all[seat].colour});
    }
}

QString offer_words(const host::SeatAssigner& assigner) {
    if (!assigner.has_table()) {
        return QObject::tr("You’re in. Watch the laptop.");
    }
    if (assigner.has_free_seat()) {
        return QObject::tr("Which seat is yours?");
    }
    if (assigner.can_add_seat()) {
        return QObject::tr("There is room for you.");
    }
    return assigner.offers_seats()
               ? QObject::tr("Every seat is taken. Watch the laptop: when one is free, it is offered here.")
               : QObject::tr("This game has no seat for you. Watch the laptop until the next one.");
}

} // namespace

QString numbered_guest(int number) {
    return QObject::tr("Guest %1").arg(number);
}

QString phone_name(const party::Roster& roster, const host::Phone& phone) {
    return guest_name(roster, phone.guest.id, numbered_guest(phone.number));
}

PhoneView seat_offer(const host::SeatAssigner& assigner, const std::vector<PhoneSeat>& seats,
                     const host::Phone& phone, const SeatOfferActions& actions) {
    PhoneView view{.moment = "choice", .message = offer_words(assigner)};
    if (assigner.roster().find(phone.guest.id) == nullptr) {
        offer_names(assigner, actions, view);
    }
    const bool choosing = assigner.has_free_seat();
    if (choosing) {
        offer_seats(assigner, seats, actions, view);
    }
    if (assigner.can_add_seat()) {
        view.rows.push_back(
            {choosing ? PhoneView::Row::medium : PhoneView::Row::large,
             {{"join", choosing ? QObject::tr("Add a seat for me") : QObject::tr("Join the game"),
               actions.add_seat, theme::brass}}});
    }
    return view;
}

} // namespace parlour::ui::phones
