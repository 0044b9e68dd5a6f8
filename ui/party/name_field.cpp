#include "ui/party/name_field.hpp"

#include "ui/kit/navigation.hpp"
#include "ui/party/attendance.hpp"
#include "ui/party/guest_chip.hpp"

namespace parlour::ui {

NameField::NameField(RoomScreen& room)
    : TextField({}, tr("Type a name, and press Enter"), 1000,
                [this](const QString& typed) { follow_typing(typed); }),
      room_(room) {
    setObjectName("door");
    set_next([this] {
        if (!typed_.trimmed().isEmpty()) {
            welcome();
            room_.focus(this);
        }
    });
}

void NameField::welcome() {
    const QString typed = std::exchange(typed_, {});
    set_text({});
    for (const party::GuestId guest : room_.app().party.welcome(typed.toStdString())) {
        if (std::ranges::count(room_.guests(), guest) > 0) {
            room_.notify(tr("%1 is here already. A namesake needs another name.")
                             .arg(guest_name(room_.app().party.roster(), guest, {})),
                         Notice::good_news);
        }
        room_.set_here(guest, true);
    }
}

bool NameField::take_letter(const QKeyEvent& event) {
    if (event.text().isEmpty() || !event.text().front().isLetter()) {
        return false;
    }
    room_.focus(this);
    typed_ += event.text();
    set_text(typed_);
    return true;
}

void NameField::follow_typing(const QString& typed) {
    typed_ = typed == " " ? QString() : typed;
    if (typed != " ") {
        return;
    }
    set_text({});
    if (Control* next = control_for_key(controls_in(*topLevelItem()), nullptr, shortcut::next)) {
        room_.focus(nullptr);
        next->activate();
    }
}

} // namespace parlour::ui
