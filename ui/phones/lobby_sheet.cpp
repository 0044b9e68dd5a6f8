#include "ui/phones/lobby_sheet.hpp"

#include "engine/fault.hpp"
#include "ui/table/art.hpp"
#include "ui/table/button.hpp"
#include "ui/table/choice.hpp"
#include "ui/table/materials.hpp"
#include "ui/table/screen.hpp"

#include <QPainter>

namespace parlour::ui::phones {
namespace {

constexpr qreal list_left = 510;
constexpr qreal list_width = 654;
constexpr qreal row_pitch = 54;
constexpr std::size_t rows_shown = 8;
constexpr std::chrono::seconds patience{15};

} // namespace

LobbySheet::LobbySheet(Screen& screen, Room& room, const Callback& switch_off)
    : Sheet(screen, tr("Scan to join"), {1200, 760}), room_(room), way_in_(new Group(page())),
      guests_(new Group(page())) {
    add_main_button(tr("Done"), [&screen] { screen.close_sheet(); });
    const auto lock_words = [&room] {
        return room.list().locked ? tr("Unlock the room") : tr("Lock the room");
    };
    const auto lock = std::make_shared<Button*>();
    *lock = add_foot_button(tr("Unlock the room"), Qt::Key_L, [&room, lock, lock_words] {
        room.set_locked(!room.list().locked);
        (*lock)->set_text(lock_words());
    });
    (*lock)->set_text(lock_words());
    add_foot_button(tr("Turn phones off"), Qt::Key_X, [this, &screen, switch_off] {
        // The sheet outlives the room for a moment.
        patience_.stop();
        screen.close_sheet();
        switch_off();
    });
    add_address_choice();
    show_way_in();
    show_guests();
    connect(&room, &Room::guestsChanged, this, &LobbySheet::show_guests);
    patience_.setSingleShot(true);
    patience_.start(patience);
    connect(&patience_, &QTimer::timeout, this, [this] {
        waited_ = true;
        show_guests();
    });
}

void LobbySheet::add_address_choice() {
    QStringList addresses;
    QStringList names;
    for (const NetworkAddress& entry : room_.addresses()) {
        addresses << entry.address;
        names << (entry.wifi ? tr("Wi-Fi") : entry.interface);
    }
    if (!addresses.contains(room_.list().address)) {
        addresses.prepend(room_.list().address);
        names.prepend(room_.list().address);
    }
    if (addresses.size() < 2) {
        return;
    }
    new Choice(page(), {margin, 616, 440, 46}, tr("Network"), names,
               static_cast<int>(addresses.indexOf(room_.list().address)), [this, addresses](int index) {
                   try {
                       if (addresses[index] != room_.list().address) {
                           room_.open(addresses[index], room_.list().port);
                       }
                   } catch (const Fault& fault) {
                       screen().notify(tr("Phones stay where they were: %1.").arg(to_qt(fault.cause())));
                   }
                   show_way_in();
               });
}

void LobbySheet::show_way_in() {
    way_in_->clear();
    new Drawing(way_in_, {margin + 40, top - 6, 360, 360},
                [code = room_.qr_code()](QPainter& painter, const QRectF& box) {
                    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
                    painter.drawImage(box, code);
                });
    new Label(way_in_, {margin, 452, 440, 30}, tr("Or, on the same Wi-Fi, open"), {22, theme::soft_ink});
    new Label(way_in_, {margin, 484, 440, 46}, "http://" + room_.host(), {34, theme::ink, true});
    new Label(way_in_, {margin, 536, 440, 56}, tr("Code: %1").arg(room_.list().code), {44, theme::ink, true});
}

void LobbySheet::show_guests() {
    const QString focused = screen().focused() == nullptr ? QString() : screen().focused()->objectName();
    const std::vector<PhoneGuest>& guests = room_.list().guests;
    const auto count = static_cast<int>(guests.size());
    guests_->clear();
    QString heading =
        count == 0 ? tr("Nobody has joined yet") : counted(count, tr("1 guest"), tr("%1 guests"));
    if (room_.list().locked) {
        heading = tr("%1 · the room is locked").arg(heading);
    }
    new Label(guests_, {list_left, top, list_width - 170, 44}, heading, {30, theme::ink, true, left});
    if (guests.size() > rows_shown) {
        auto* more = new Button(guests_, {list_left + list_width - 160, top, 160, 44}, Button::on_card,
                                tr("More"), Qt::Key_M, [this] {
                                    first_shown_ += rows_shown;
                                    show_guests();
                                });
        more->setObjectName("more");
    }
    first_shown_ = first_shown_ < guests.size() ? first_shown_ : 0;
    qreal y = top + 60;
    for (std::size_t index = first_shown_; index < std::min(guests.size(), first_shown_ + rows_shown);
         ++index) {
        add_guest(guests[index], y);
        y += row_pitch;
    }
    const bool anybody = std::ranges::any_of(
        guests, [this](const PhoneGuest& guest) { return room_.is_online(guest.number); });
    if (waited_ && !anybody && guests.size() <= rows_shown / 2) {
        new Label(guests_, {list_left, y, list_width, 290},
                  tr("Nobody getting in? The usual causes:\n\n"
                     "•  The phone is on another network, or on mobile data.\n"
                     "•  Guest Wi-Fi keeps devices apart. Try a phone’s hotspot.\n"
                     "•  A firewall on this computer blocks port %1.\n"
                     "•  A VPN is on, on the phone or here.")
                      .arg(room_.list().port),
                  {24, theme::ink, false, top_left});
    } else {
        if (guests.empty()) {
            new Drawing(guests_, square_at({list_left + (list_width / 2), 350}, 260), art("shell/art/phone"));
        }
        new Label(guests_, {list_left, 590, list_width, 66},
                  tr("Phones hold cards in Soqquadro and secret hands in Quadropus. The keyboard still plays "
                     "every seat."),
                  {22, theme::soft_ink, false, left});
    }
    for (QGraphicsItem* child : guests_->childItems()) {
        auto* control = qobject_cast<Control*>(child->toGraphicsObject());
        if (control != nullptr && control->isVisible() && control->objectName() == focused) {
            screen().focus(control);
        }
    }
}

void LobbySheet::add_guest(const PhoneGuest& guest, qreal y) {
    const bool online = room_.is_online(guest.number);
    const int number = guest.number;
    const QString name = online ? guest.shown_name() : tr("%1 (away)").arg(guest.shown_name());
    new Drawing(guests_, {list_left, y + 13, 20, 20}, [online](QPainter& painter, const QRectF& box) {
        fill_disc(painter, box.center(), 8, online ? theme::green : theme::card_shade);
    });
    const QRectF place(list_left + 24, y, list_width - 154, 46);
    QStringList seats{tr("No seat")};
    for (const PhoneSeat& seat : room_.seats()) {
        seats << seat.name;
    }
    if (seats.size() == 1) {
        new Label(guests_, place.adjusted(14, 0, 0, 0), name, {24, theme::ink, false, left});
    } else {
        const std::optional<std::size_t> seat = room_.seat_of(guest);
        (new Choice(guests_, place, name, seats, seat ? static_cast<int>(*seat) + 1 : 0,
                    [this, number](int index) {
                        room_.move(number, index == 0 ? std::nullopt : std::optional<std::size_t>(index - 1));
                    }))
            ->setObjectName("seat " + QString::number(number));
    }
    (new Button(guests_, {place.right() + 10, y, 120, 46}, Button::on_card, tr("Remove"), 0, [this, number] {
        room_.remove(number);
    }))->setObjectName("remove " + QString::number(number));
}

} // namespace parlour::ui::phones
