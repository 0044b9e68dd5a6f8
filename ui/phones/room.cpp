#include "ui/phones/room.hpp"

#include "engine/fault.hpp"
#include "engine/overloaded.hpp"
#include "ui/phones/limits.hpp"
#include "ui/phones/page.hpp"
#include "ui/phones/seat_offer.hpp"

#include <QRandomGenerator>

namespace parlour::ui::phones {
namespace {

constexpr auto room_file = "phones.json";

PhoneList last_room(party::Party& party) {
    PhoneList list;
    party.store().read(room_file,
                       [&](std::string_view text) { list = PhoneList::read(parse_document(text)); });
    return std::chrono::seconds(party.now().seconds() - list.last_open) > limits::room_life ? PhoneList()
                                                                                            : list;
}

QByteArray bytes_of(const Json& message) {
    return QByteArray::fromStdString(message.dump());
}

QString words_for(PhoneList::Refusal refusal) {
    switch (refusal) {
    case PhoneList::Refusal::wrong_code: return Room::tr("That is not the code. Look at the laptop again.");
    case PhoneList::Refusal::guessing: return Room::tr("Too many wrong codes. Try again in a minute.");
    case PhoneList::Refusal::locked: return Room::tr("The room is locked. Ask the host to unlock it.");
    case PhoneList::Refusal::full: return Room::tr("The room is full. Ask the host to remove somebody.");
    case PhoneList::Refusal::removed: return Room::tr("The host has taken you off the list.");
    case PhoneList::Refusal::expired:
        return Room::tr("That room has closed. Scan the code on the laptop to join again.");
    default: return {};
    }
}

} // namespace

// Turns start at a random number, so that a tap made before a restart matches none after it.
Room::Room(host::GameHost& host, const TransportMaker& make_transport)
    : host_(host), list_(last_room(party_)), last_turn_(QRandomGenerator::system()->generate()),
      address_(list_, make_transport(*this)) {
    connect(&address_, &ListeningAddress::opened, this, &Room::list_changed);
    connect(&address_, &ListeningAddress::followed, this, &Room::strand_phones);
    refresher_.setSingleShot(true);
    connect(&refresher_, &QTimer::timeout, this, &Room::refresh);
    connect(&keeper_, &QTimer::timeout, this, &Room::list_changed);
    connect(this, &Room::guestsChanged, this, &Room::tell_host_who_is_online);
    keeper_.start(std::chrono::hours(1));
}

Room::~Room() = default;

bool Room::had_phones(host::GameHost& host) {
    std::vector<host::Phone> none;
    const host::SeatAssigner assigner(host, none);
    return assigner.has_table() &&
           std::ranges::any_of(last_room(host.party()).phones, [&](const host::Phone& phone) {
               return phone.seats.contains(assigner.table_name());
           });
}

QString Room::name_of(const host::Phone& phone) const {
    return phone_name(party_.roster(), phone);
}

std::vector<PhoneSeat> Room::seats() const {
    return assigner_.has_table() ? screen_->phone_seats() : std::vector<PhoneSeat>();
}

QSet<std::size_t> Room::seats_with_phones() const {
    QSet<std::size_t> taken;
    for (const host::Phone& phone : list_.phones) {
        if (const std::optional<std::size_t> seat = assigner_.seat_of(phone)) {
            taken << *seat;
        }
    }
    return taken;
}

void Room::say_goodbye() {
    for (const auto& [link, tab] : tabs_) {
        const Speaking phones(tab.language);
        const QString why = tr("The host has turned phones off. Play goes on at the laptop.");
        transport().send(link, bytes_of({{"type", "off"}, {"why", why.toStdString()}}));
    }
}

// A browser keeps its token for one address, so these phones come back as new ones. Left on the list, they
// would keep their own guests from their names and seats.
void Room::strand_phones(const QString& from, const QString& to) {
    for (const auto& [link, tab] : std::exchange(tabs_, {})) {
        transport().close(link);
    }
    stranded_[from] = std::exchange(list_.phones, std::exchange(stranded_[to], {}));
    list_changed();
}

void Room::set_screen(PhoneScreen* screen) {
    screen_ = screen;
    assigner_.restore_seats();
    turns_.clear();
    refresh_soon();
}

bool Room::is_online(int guest) const {
    return std::ranges::any_of(tabs_, [guest](const auto& entry) { return entry.second.guest == guest; });
}

void Room::tell_host_who_is_online() {
    std::vector<party::GuestId> guests;
    for (const host::Phone& phone : list_.phones) {
        if (is_online(phone.number)) {
            guests.push_back(phone.guest.id);
        }
    }
    host_.attend(guests);
}

void Room::tell_who_is_left_out() {
    if (!assigner_.has_table() || assigner_.can_add_seat() || assigner_.has_free_seat()) {
        return;
    }
    QStringList names;
    for (const host::Phone& phone : list_.phones) {
        if (is_online(phone.number) && !assigner_.seat_of(phone) &&
            left_out_.emplace(assigner_.table_name(), phone.number).second) {
            names << name_of(phone);
        }
    }
    if (!names.isEmpty()) {
        Q_EMIT leftOut(names);
    }
}

void Room::move(int guest, std::optional<std::size_t> seat) {
    if (host::Phone* moved = list_.find(guest)) {
        assigner_.move(*moved, seat);
        list_changed();
    }
}

void Room::remove(int guest) {
    for (const auto& [link, tab] : std::map(tabs_)) {
        if (tab.guest == guest) {
            const Speaking phones(tab.language);
            turn_away(link, words_for(PhoneList::Refusal::removed));
        }
    }
    list_.remove(guest);
    turns_.erase(guest);
    list_changed();
}

void Room::set_locked(bool locked) {
    list_.locked = locked;
    list_changed();
}

void Room::list_changed() {
    assigner_.take_notes();
    list_.last_open = party_.now().seconds();
    party_.store().write(room_file, list_.write().dump(1) + '\n', {.minor = true, .secret = true});
    refresh_soon();
    Q_EMIT guestsChanged();
}

std::optional<PageFile> Room::file_at(const QByteArray& path) {
    return page_file(path);
}

void Room::received(Link link, const QString& peer, const QByteArray& message) {
    Message parsed;
    try {
        parsed = parse_message(message);
    } catch (const Fault&) {
        transport().close(link);
        return;
    }
    host::Phone* guest = tabs_.contains(link) ? list_.find(tabs_[link].guest) : nullptr;
    // A hello comes first, and only first.
    if ((guest == nullptr) != std::holds_alternative<Hello>(parsed)) {
        transport().close(link);
        return;
    }
    std::visit(Overloaded{[&](const Hello& hello) { greet(link, peer, hello); },
                          [&](const Tap& tapped) { tap(link, *guest, tapped); },
                          [&](const Rename& rename) {
                              if (rename.name != to_qt(guest->guest.name)) {
                                  assigner_.give_name(*guest, rename.name.toStdString());
                                  if (const party::Guest* named =
                                          party_.roster().find_name(rename.name.toStdString());
                                      named != nullptr && !party_.roster().same(named->id, guest->guest.id)) {
                                      Q_EMIT nameTaken(isolated(to_qt(named->name)));
                                  }
                                  list_changed();
                              }
                          },
                          [&](const Ping&) { transport().send(link, R"({"type":"pong"})"); }},
               parsed);
}

void Room::closed(Link link) {
    if (tabs_.erase(link) > 0) {
        Q_EMIT guestsChanged();
    }
}

void Room::greet(Link link, const QString& peer, const Hello& hello) {
    const std::size_t known = list_.phones.size();
    const QString language = best_language(hello.languages.split(','));
    const auto verdict = list_.admit(hello, peer);
    if (const auto* refusal = std::get_if<PhoneList::Refusal>(&verdict)) {
        const Speaking phones(language);
        turn_away(link, words_for(*refusal));
        return;
    }
    const int guest = std::get<int>(verdict);
    const auto is_own = [guest](const auto& entry) { return entry.second.guest == guest; };
    if (std::cmp_greater_equal(std::ranges::count_if(tabs_, is_own), limits::tabs_a_guest)) {
        transport().close(tabs_.extract(std::ranges::find_if(tabs_, is_own)).key());
    }
    tabs_[link] = {guest, language};
    if (list_.phones.size() > known) {
        list_changed();
    } else {
        Q_EMIT guestsChanged();
    }
    transport().admit(link);
    transport().send(link, bytes_of({{"type", "welcome"}, {"token", list_.find(guest)->token}}));
    refresh_soon();
}

void Room::turn_away(Link link, const QString& why) {
    tabs_.erase(link);
    transport().send(link, bytes_of({{"type", "refused"}, {"why", why.toStdString()}}));
    transport().close(link);
}

void Room::tap(Link link, const host::Phone& guest, const Tap& tap) {
    // Only a button of the view as it is now can be pressed, so a phone can do no more than it is shown.
    const PhoneView view = view_of(guest, seats_with_phones());
    Callback action;
    for (const PhoneView::Row& row : view.rows) {
        if (const auto button = std::ranges::find(row.buttons, tap.button, &Offer::id);
            button != row.buttons.end() && !button->dimmed) {
            action = button->take;
        }
    }
    if (action && tap.turn == turn_of(guest.number, view.moment)) {
        action();
    } else {
        transport().send(link, R"({"type":"late"})");
    }
    // News for the others too goes out before the big screen is painted. Any other waits, so that a roomful
    // of taps costs one round of views.
    const auto other =
        std::ranges::find_if(list_.phones, [&](const host::Phone& any) { return &any != &guest; });
    const bool moves_others = other != list_.phones.end() &&
                              turns_[other->number].moment != view_of(*other, seats_with_phones()).moment;
    moves_others ? refresh() : refresh_soon();
}

PhoneView Room::offer_to(const host::Phone& guest) {
    const int number = guest.number;
    const auto settle = [this, number] {
        list_changed();
        if (const host::Phone& phone = *list_.find(number); assigner_.seat_of(phone)) {
            Q_EMIT seated(name_of(phone));
        }
    };
    return seat_offer(assigner_, seats(), guest,
                      {.become =
                           [this, number, settle](party::GuestId known) {
                               assigner_.become(*list_.find(number), known);
                               settle();
                           },
                       .sit =
                           [this, number, settle](std::size_t seat) {
                               assigner_.move(*list_.find(number), seat);
                               settle();
                           },
                       .add_seat =
                           [this, number, settle] {
                               assigner_.add_seat(*list_.find(number),
                                                  [](int own) { return numbered_guest(own).toStdString(); });
                               settle();
                           }});
}

PhoneView Room::view_of(const host::Phone& guest, const QSet<std::size_t>& with_phones) {
    const std::optional<std::size_t> seat = assigner_.seat_of(guest);
    if (!seat) {
        return offer_to(guest);
    }
    PhoneView view = screen_->phone_view(guest.guest.id, *seat, with_phones);
    view.moment += " at " + QString::number(*seat);
    if (view.between_games && assigner_.offers_seats()) {
        view.rows.insert(view.rows.begin(),
                         {PhoneView::Row::small, {{"stand", tr("Change seat"), [this, number = guest.number] {
                                                       move(number, {});
                                                   }}}});
    }
    return view;
}

qint64 Room::turn_of(int guest, const QString& moment) {
    Turn& turn = turns_[guest];
    if (turn.moment != moment) {
        turn = {moment, ++last_turn_};
    }
    return turn.number;
}

QByteArray Room::view_message(const host::Phone& guest, const QSet<std::size_t>& with_phones) {
    const PhoneView view = view_of(guest, with_phones);
    const qint64 turn = turn_of(guest.number, view.moment);
    if (const std::optional<std::size_t> seat = assigner_.seat_of(guest)) {
        const PhoneSeat own = seats().at(*seat);
        return bytes_of(write_view(view, {turn, own.name, own.colour}));
    }
    return bytes_of(write_view(view, {turn, name_of(guest), {}, guest.guest.name}));
}

void Room::refresh() {
    // The host may have renamed a guest, or given one a seat.
    if (assigner_.take_notes()) {
        list_changed();
    }
    refresher_.stop();
    const QSet<std::size_t> with_phones = seats_with_phones();
    for (const host::Phone& guest : list_.phones) {
        std::map<QString, QByteArray> by_language;
        for (auto& [link, tab] : tabs_) {
            if (tab.guest != guest.number) {
                continue;
            }
            const Speaking phones(tab.language);
            QByteArray& message = by_language[tab.language];
            message = message.isEmpty() ? view_message(guest, with_phones) : message;
            if (std::exchange(tab.last_sent, message) != message) {
                transport().send(link, message);
            }
        }
        // An absent guest's turn must move on without them.
        if (by_language.empty()) {
            turn_of(guest.number, view_of(guest, with_phones).moment);
        }
    }
    tell_who_is_left_out();
}

} // namespace parlour::ui::phones
