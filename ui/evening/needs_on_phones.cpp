#include "ui/evening/needs_on_phones.hpp"

#include "ui/evening/guest_sheet.hpp"
#include "ui/party/guest_chip.hpp"

namespace parlour::ui {

Callback NeedsOnPhones::opens(party::GuestId guest, List list) {
    return [this, guest, list] {
        open_[guest] = list;
        room_.app().phones.refresh();
    };
}

Callback NeedsOnPhones::sets(party::GuestId guest, const party::Needs& needs) {
    return [this, guest, needs] {
        open_.erase(guest);
        room_.app().host.set_needs(guest, needs);
    };
}

PhoneView NeedsOnPhones::added_to(PhoneView view, party::GuestId guest) {
    if (open_[guest] != List::none) {
        return list_for(guest);
    }
    const party::Roster& roster = room_.app().party.roster();
    const party::Needs now = roster.needs_of(guest);
    party::Needs other_way = now;
    other_way.pictures = !now.pictures;
    const QString partner = guest_name(roster, now.plays_with, {});
    // So that a double tap does not take back what the first did.
    view.moment += now.pictures ? " with pictures" : "";
    view.rows.push_back(
        {PhoneView::Row::small,
         {{"language", language_name(spoken_language()), opens(guest, List::languages)},
          {"pictures", QObject::tr("Pictures, please"), sets(guest, other_way),
           now.pictures ? theme::brass : QColor()},
          {"partner", partner.isEmpty() ? QObject::tr("Plays with…") : QObject::tr("With %1").arg(partner),
           opens(guest, List::partners), partner.isEmpty() ? QColor() : theme::brass}},
         {},
         true});
    return view;
}

PhoneView NeedsOnPhones::list_for(party::GuestId guest) {
    const party::Roster& roster = room_.app().party.roster();
    party::Needs needs = roster.needs_of(guest);
    PhoneView::Row list{.size = PhoneView::Row::list};
    const bool of_languages = open_[guest] == List::languages;
    if (of_languages) {
        for (const QString& code : languages()) {
            needs.language = code.toStdString();
            list.buttons.push_back({"speak " + code, language_name(code), sets(guest, needs)});
        }
    } else {
        needs.plays_with = party::GuestId::nobody;
        list.buttons.push_back({"with anybody", QObject::tr("anybody"), sets(guest, needs)});
        for (const party::GuestId other : possible_partners(room_, guest)) {
            needs.plays_with = other;
            list.buttons.push_back({"with guest " + to_qt(roster.name_of(other)),
                                    guest_name(roster, other, {}), sets(guest, needs)});
        }
    }
    return {
        .moment = of_languages ? "languages" : "partners",
        .message = of_languages ? QObject::tr("Which language is yours?")
                                : QObject::tr("Who is to be in your team?"),
        .rows = {list, {PhoneView::Row::small, {{"back", QObject::tr("Back"), opens(guest, List::none)}}}}};
}

} // namespace parlour::ui
