#include "ui/phones/room.hpp"

#include "engine/fault.hpp"
#include "engine/overloaded.hpp"
#include "ui/phones/limits.hpp"
#include "ui/phones/page.hpp"
#include "ui/phones/reception_view.hpp"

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
    : host_(host), list_(last_room(party_)),
      reception_(host, list_.phones, [](int number) { return tr("Guest %1").arg(number).toStdString(); }),
      last_turn_(QRandomGenerator::system()->generate()), address_(list_, make_transport(*this)) {
    connect(&address_, &ListeningAddress::opened, this, &Room::list_changed);
    connect(&address_, &ListeningAddress::followed, this, &Room::close_tabs);
    refresher_.setSingleShot(true);
    connect(&refresher_, &QTimer::timeout, this, &Room::refresh);
    connect(&keeper_, &QTimer::timeout, this, &Room::list_changed);
    reception_.on_change = [this] { list_changed(); };
    reception_.on_deed = [this](const host::Reception::Deed& deed) { tell_of(deed); };
    keeper_.start(std::chrono::hours(1));
}

Room::~Room() = default;

bool Room::had_phones(host::GameHost& host) {
    const party::Activity* activity = host.activity();
    return activity != nullptr && activity->admission() != party::Admission::none &&
           std::ranges::any_of(last_room(host.party()).phones, [&](const host::Phone& phone) {
               return activity->seating().seat_of(phone.guest.id).has_value();
           });
}

std::vector<PhoneSeat> Room::seats() const {
    return reception_.has_table() && screen_ != nullptr ? screen_->phone_seats() : std::vector<PhoneSeat>();
}

void Room::say_goodbye() {
    for (const auto& [link, tab] : tabs_) {
        const Speaking phones(tab.language);
        const QString why = tr("The host has turned phones off. Play goes on at the laptop.");
        transport().send(link, bytes_of({{"type", "off"}, {"why", why.toStdString()}}));
    }
}

void Room::close_tabs() {
    for (const auto& [link, tab] : std::map(tabs_)) {
        transport().close(link);
        closed(link);
    }
}

void Room::set_screen(PhoneScreen* screen) {
    screen_ = screen;
    turns_.clear();
    refresh_soon();
}

void Room::tell_of(const host::Reception::Deed& deed) {
    const QString name = isolated(to_qt(deed.name));
    switch (deed.kind) {
    case host::Reception::Deed::picked:
        Q_EMIT news(tr("%1 is on a phone now. If that is a mistake, undo it under F4.").arg(name));
        break;
    case host::Reception::Deed::renamed:
        Q_EMIT news(
            tr("A guest has changed their name to %1. If that is a mistake, undo it under F4.").arg(name));
        break;
    case host::Reception::Deed::asked:
        Q_EMIT news(tr("A second phone asks to be %1. Answer under F4.").arg(name));
        break;
    case host::Reception::Deed::seated:
        // A party night's own pages show the guest walking in.
        if (!host_.activity()->game().empty()) {
            Q_EMIT news(tr("%1 plays on a phone.").arg(name));
        }
        break;
    default: break;
    }
}

void Room::tell_who_is_left_out() {
    // In a party night, the programme says who sits out.
    if (!reception_.offers_seats() || !reception_.free_seats().empty()) {
        return;
    }
    QStringList names;
    for (const host::Phone& phone : list_.phones) {
        if (phone.reach == party::Reach::online && !reception_.seat_of(phone) &&
            !reception_.may_join(phone) && reception_.guests_for(phone).empty() &&
            phone.wanted == party::GuestId::nobody &&
            left_out_.emplace(host_.activity()->game(), phone.number).second) {
            names << isolated(to_qt(reception_.name_of(phone)));
        }
    }
    if (!names.isEmpty()) {
        Q_EMIT leftOut(names);
    }
}

void Room::remove(int number) {
    for (const auto& [link, tab] : std::map(tabs_)) {
        if (tab.phone == number) {
            const Speaking phones(tab.language);
            turn_away(link, words_for(PhoneList::Refusal::removed));
        }
    }
    list_.note_removal(number);
    turns_.erase(number);
    reception_.remove(number);
}

void Room::set_locked(bool locked) {
    list_.locked = locked;
    list_changed();
}

void Room::list_changed() {
    reception_.look();
    // Phones come and go often, and that alone changes nothing in the file.
    if (const qint64 now = party_.now().seconds();
        list_.write() != stored_ || std::abs(now - list_.last_open) >= 600) {
        list_.last_open = now;
        stored_ = list_.write();
        party_.store().write(room_file, stored_.dump(1) + '\n', {.minor = true, .secret = true});
    }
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
    host::Phone* phone = tabs_.contains(link) ? list_.find(tabs_[link].phone) : nullptr;
    // A hello comes first, and only first.
    if ((phone == nullptr) != std::holds_alternative<Hello>(parsed)) {
        transport().close(link);
        return;
    }
    if (phone != nullptr) {
        reception_.hear(*phone);
    }
    std::visit(Overloaded{[&](const Hello& hello) { greet(link, peer, hello); },
                          [&](const Tap& tapped) { tap(link, *phone, tapped); },
                          [&](const Rename& rename) {
                              reception_.give_name(*phone, rename.name.toStdString());
                              if (rename.joins) {
                                  reception_.join_unasked(*phone);
                              }
                          },
                          [&](const Ping&) { transport().send(link, R"({"type":"pong"})"); }},
               parsed);
}

void Room::closed(Link link) {
    const auto tab = tabs_.extract(link);
    const auto is_own = [&](const auto& other) { return other.second.phone == tab.mapped().phone; };
    if (host::Phone* phone = tab ? list_.find(tab.mapped().phone) : nullptr;
        phone != nullptr && std::ranges::none_of(tabs_, is_own)) {
        reception_.lose(*phone);
        Q_EMIT guestsChanged();
    }
}

void Room::greet(Link link, const QString& peer, const Hello& hello) {

    const QString language = best_language(hello.languages.split(','));
    const auto verdict = list_.admit(hello, peer);
    if (const auto* refusal = std::get_if<PhoneList::Refusal>(&verdict)) {
        const Speaking phones(language);
        turn_away(link, words_for(*refusal));
        return;
    }
    host::Phone& phone = *list_.find(std::get<int>(verdict));
    const auto is_own = [&](const auto& entry) { return entry.second.phone == phone.number; };
    if (std::cmp_greater_equal(std::ranges::count_if(tabs_, is_own), limits::tabs_a_guest)) {
        transport().close(tabs_.extract(std::ranges::find_if(tabs_, is_own)).key());
    }
    tabs_[link] = {phone.number, language};
    reception_.hear(phone);
    transport().admit(link);
    transport().send(link, bytes_of({{"type", "welcome"}, {"token", phone.token}}));
    refresh_soon();
}

void Room::turn_away(Link link, const QString& why) {
    tabs_.erase(link);
    transport().send(link, bytes_of({{"type", "refused"}, {"why", why.toStdString()}}));
    transport().close(link);
}

void Room::tap(Link link, host::Phone& phone, const Tap& tap) {
    // Only a button of the view as it is now can be pressed, so a phone can do no more than it is shown.
    const PhoneView view = ReceptionView(reception_, phone, screen_).view();

    Callback action;
    bool plays = false;
    for (const PhoneView::Row& row : view.rows) {
        if (const auto button = std::ranges::find(row.buttons, tap.button, &Offer::id);
            button != row.buttons.end() && !button->dimmed) {
            action = button->take;
            plays = reception_.seat_of(phone) && row.size != PhoneView::Row::aside;
        }
    }
    if (!action || tap.turn != turn_of(phone.number, view.moment)) {
        transport().send(link, R"({"type":"late"})");
        refresh_soon();
        return;
    }
    phone.has_played = phone.has_played || plays;
    action();

    // News for the others too goes out before the big screen is painted. Any other waits, so that a roomful
    // of taps costs one round of views.
    const auto other = std::ranges::find_if(
        list_.phones, [&](const host::Phone& any) { return &any != &phone && reception_.seat_of(any); });
    const bool moves_others =
        other != list_.phones.end() &&
        turns_[other->number].moment != ReceptionView(reception_, *other, screen_).view().moment;
    moves_others ? refresh() : refresh_soon();
}

qint64 Room::turn_of(int phone, const QString& moment) {
    Turn& turn = turns_[phone];
    if (turn.moment != moment) {
        turn = {moment, ++last_turn_};
    }
    return turn.number;
}

void Room::refresh() {
    // The host may have renamed a guest.
    if (reception_.look()) {
        list_changed();
    }
    for (const auto& [link, tab] : tabs_) {
        reception_.offer_language(*list_.find(tab.phone), tab.language.toStdString());
    }
    refresher_.stop();
    for (host::Phone& phone : list_.phones) {
        QString chosen = to_qt(party_.roster().needs_of(phone.guest.id).language);
        if (chosen.isEmpty() && screen_ != nullptr && reception_.seat_of(phone)) {
            chosen = screen_->language_of(phone.guest.id);
        }
        const auto message_now = [&] {
            const ReceptionView shown(reception_, phone, screen_);
            return bytes_of(
                write_view(shown.view(), shown.heading(turn_of(phone.number, shown.view().moment))));
        };
        std::map<QString, QByteArray> by_language;
        for (auto& [link, tab] : tabs_) {
            if (tab.phone != phone.number) {
                continue;
            }
            const QString language = chosen.isEmpty() ? tab.language : chosen;
            const Speaking phones(language);
            QByteArray& message = by_language[language];
            message = message.isEmpty() ? message_now() : message;
            if (std::exchange(tab.last_sent, message) != message) {
                transport().send(link, message);
            }
        }
        // An absent phone's turn must move on without it.
        if (by_language.empty()) {
            turn_of(phone.number, ReceptionView(reception_, phone, screen_).view().moment);
        }
    }
    tell_who_is_left_out();
}

} // namespace parlour::ui::phones
