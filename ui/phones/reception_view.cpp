#include "ui/phones/reception_view.hpp"

#include "ui/kit/theme.hpp"
#include "ui/party/guest_chip.hpp"

namespace parlour::ui::phones {

using host::Reception;

ReceptionView::ReceptionView(Reception& reception, host::Phone& phone, PhoneScreen* screen)
    : reception_(reception), phone_(phone) {
    if (screen != nullptr && screen->is_for_everybody()) {
        view_ = screen->phone_view(reception.guest_of(phone), 0);
        return;
    }
    const bool has_screen = screen != nullptr && reception.has_table();
    seats_ = has_screen ? screen->phone_seats() : std::vector<PhoneSeat>();
    if (phone.wanted != party::GuestId::nobody) {
        show_refusal();
        return;
    }
    const std::optional<std::size_t> seat = reception.seat_of(phone);
    if (seat && has_screen && !phone.introducing) {
        show_seat(*screen, *seat);
    } else if (!has_screen || !show_onlooker(*screen)) {
        show_door();
    }
    if (phone.introducing) {
        view_.rows.push_back(
            {PhoneView::Row::aside, {{"back", QObject::tr("Back"), does(&Reception::want_nobody)}}});
    } else if (reception.may_stand(phone)) {
        view_.rows.push_back(
            {PhoneView::Row::aside, {{"stand", QObject::tr("Change seat"), does(&Reception::stand)}}});
    } else if (reception.may_let_go(phone)) {
        view_.rows.push_back({PhoneView::Row::aside,
                              {{"let go",
                                phone.naming == host::Phone::Naming::numbered ? QObject::tr("Your name")
                                                                              : QObject::tr("Not you?"),
                                does(&Reception::let_go)}}});
    }
}

Callback ReceptionView::does(void (Reception::*deed)(host::Phone&)) const {
    return [&reception = reception_, &phone = phone_, deed] { (reception.*deed)(phone); };
}

Heading ReceptionView::heading(qint64 turn) const {
    Heading heading{turn, isolated(to_qt(reception_.name_of(phone_))), theme::walnut};
    const std::optional<std::size_t> seat = reception_.seat_of(phone_);
    if (seat && *seat < seats_.size()) {
        QStringList names{heading.title};
        for (const party::GuestId other : reception_.activity()->seating().named(*seat)) {
            if (other != reception_.guest_of(phone_)) {
                names << guest_name(reception_.roster(), other, {});
            }
        }
        heading.title = names.join(" & ") + " · " + seats_[*seat].name;
        heading.colour = seats_[*seat].colour;
    }
    const bool has_room = (!seat && !looks_on_) || phone_.introducing ||
                          std::ranges::all_of(view_.rows, [](const PhoneView::Row& row) {
                              return row.size == PhoneView::Row::aside || row.is_settings;
                          });
    if (reception_.may_type_name(phone_) && has_room) {
        heading.name =
            phone_.naming == host::Phone::Naming::typed ? reception_.roster().name_of(phone_.guest.id) : "";
    }
    heading.reads_aloud = reception_.roster().needs_of(reception_.guest_of(phone_)).pictures;
    return heading;
}

void ReceptionView::show_seat(PhoneScreen& screen, std::size_t seat) {
    view_ = screen.phone_view(reception_.guest_of(phone_), seat);
    view_.moment += " at " + QString::number(seat);
    if (view_.standings.empty() && reception_.activity()->is_between_games(reception_.guest_of(phone_))) {
        list_seats();
    }
}

bool ReceptionView::show_onlooker(PhoneScreen& screen) {
    const party::GuestId guest = reception_.guest_of(phone_);
    if (guest == party::GuestId::nobody || phone_.introducing || reception_.may_join(phone_) ||
        !reception_.free_seats().empty()) {
        return false;
    }
    std::optional<PhoneView> view = screen.onlooker_view(guest);
    looks_on_ = view.has_value();
    view_ = std::move(view).value_or(PhoneView());
    return looks_on_;
}

void ReceptionView::show_refusal() {
    const QString name = guest_name(reception_.roster(), phone_.wanted, {});
    view_ = {.moment = "choice",
             .message = phone_.asks_host ? QObject::tr("The host has been asked to let you be %1.").arg(name)
                                         : QObject::tr("%1 is already here, on another phone.").arg(name)};
    if (!phone_.asks_host) {
        view_.rows.push_back(
            {.buttons = {{"ask", QObject::tr("That is me. Ask the host"), does(&Reception::ask_host)}}});
    }
    view_.rows.push_back(
        {.buttons = {{"other name", QObject::tr("Use another name"), does(&Reception::want_nobody)}}});
}

void ReceptionView::list_seats() {
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
        if (const QString names = names_at(reception_.activity()->seating(), seat, reception_.attendance());
            !names.isEmpty()) {
            view_.standings.push_back({names, seats_[seat].colour, {}});
        }
    }
}

QString ReceptionView::door_words() const {
    if (reception_.roster().find(phone_.lost) != nullptr) {
        return QObject::tr("%1 is on another phone now.")
            .arg(guest_name(reception_.roster(), phone_.lost, {}));
    }
    const bool can_play = !reception_.free_seats().empty() || reception_.may_join(phone_);
    if (phone_.introducing ||
        (reception_.has_table() && !can_play && reception_.guest_of(phone_) == party::GuestId::nobody &&
         !view_.rows.empty())) {
        return QObject::tr("Tap your name, or type it.");
    }
    if (!reception_.has_table()) {
        return reception_.activity() == nullptr
                   ? QObject::tr("You’re in. Watch the laptop: the host is picking a game.")
                   : QObject::tr("You’re in. Watch the laptop: this game is played there.");
    }
    if (!reception_.free_seats().empty()) {
        return QObject::tr("Which seat is yours?");
    }
    return reception_.may_join(phone_)
               ? QObject::tr("There is room for you.")
               : QObject::tr("This game has no seat for you. Watch the laptop until the next one.");
}

void ReceptionView::show_door() {
    view_.moment = "choice";
    offer_guests();
    view_.message = door_words();
    if (phone_.introducing) {
        return;
    }
    const bool choosing = !reception_.free_seats().empty() && !seats_.empty();
    if (choosing) {
        offer_seats();
    } else if (view_.rows.empty()) {
        list_seats();
    }
    if (reception_.may_join(phone_)) {
        view_.rows.push_back(
            {view_.rows.empty() ? PhoneView::Row::large : PhoneView::Row::medium,
             {{"join", choosing ? QObject::tr("Add a seat for me") : QObject::tr("Join the game"),
               does(&Reception::join), theme::brass}}});
    }
}

void ReceptionView::offer_guests() {
    PhoneView::Row list{.size = PhoneView::Row::list, .label = QObject::tr("Are you…")};
    for (const party::GuestId guest : reception_.guests_for(phone_)) {
        list.buttons.push_back(
            {"be " + to_qt(reception_.roster().name_of(guest)), guest_name(reception_.roster(), guest, {}),
             [&reception = reception_, &phone = phone_, guest] { reception.pick(phone, guest); }});
    }
    if (!list.buttons.empty()) {
        view_.rows.push_back(std::move(list));
    }
}

void ReceptionView::offer_seats() {
    const std::vector<std::size_t> vacant = reception_.free_seats();
    const std::size_t across = vacant.size() > 4 ? 3 : 2;
    for (std::size_t offered = 0; const std::size_t seat : vacant) {
        const QString names = names_at(reception_.activity()->seating(), seat, reception_.attendance());
        const bool is_shared = reception_.activity()->seating().named(seat).size() <
                               reception_.activity()->seating().seats()[seat].capacity;
        if (offered++ % across == 0) {
            view_.rows.emplace_back();
        }
        view_.rows.back().buttons.push_back(
            {"sit " + to_qt(reception_.activity()->seating().seats().at(seat).id),
             is_shared && !names.isEmpty() ? QObject::tr("%1, with %2").arg(seats_.at(seat).name, names)
                                           : seats_.at(seat).name,
             [&reception = reception_, &phone = phone_, seat] { reception.sit(phone, seat); },
             seats_.at(seat).colour});
    }
}

} // namespace parlour::ui::phones
