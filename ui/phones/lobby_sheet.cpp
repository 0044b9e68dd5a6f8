#include "ui/phones/lobby_sheet.hpp"

#include "ui/kit/choice.hpp"
#include "ui/party/fault_words.hpp"
#include "ui/party/game_listing.hpp"
#include "ui/party/guest_chip.hpp"

namespace parlour::ui::phones {
namespace {

constexpr std::chrono::seconds patience{15};

QString undo_words(const host::Reception::Deed& deed) {
    const std::array words{LobbySheet::tr("Undo: a phone became %1"), LobbySheet::tr("Undo: the name %1"),
                           LobbySheet::tr("Undo: moving %1"), LobbySheet::tr("Undo: removing %1")};
    return words.at(deed.kind).arg(isolated(to_qt(deed.name)));
}

} // namespace

LobbySheet::LobbySheet(PartyScreen& screen, Room& room, const Callback& switch_off,
                       const Callback& open_firewall)
    : PartySheet(screen, tr("Scan to join"), {1200, 760}), room_(room), qr_code_(new Drawing),
      address_((new Label({}, {32, theme::ink, true}))->on_one_line()),
      code_((new Label({}, {42, theme::ink, true}))->on_one_line()),
      heading_(new Label({}, {29, theme::ink, true, left})),
      phones_(new Pager({.size = {2000, 48}, .gap = 6}, 0,
                        [this](std::size_t index) { return make_phone(index); })),
      picture_(new Drawing(art("shell/art/phone"))), advice_(new Label({}, {21, theme::ink, false, left})),
      firewall_(new Button(Button::on_card, tr("Open the firewall’s settings"), 0, open_firewall)) {
    firewall_->setVisible(open_firewall != nullptr);
    add_main_button(tr("Done"));
    undo_ = new Button(Button::on_card, {}, shortcut::undo, [&room] { room.reception().undo(); });
    lock_ = add_foot_button({}, shortcut::lock, [&room] { room.set_locked(!room.list().locked); });
    add_foot_button(tr("Turn phones off"), shortcut::give_up, [this, switch_off] {
        // The sheet outlives the room for a moment.
        patience_.stop();
        close();
        switch_off();
    });
    const Box way_in =
        column({Box(qr_code_).fill(), new Label(tr("Or, on the same Wi-Fi, open"), {22, theme::soft_ink}),
                address_, code_, address_choice()})
            .spaced(4);
    const Box who = column({heading_, stack({phones_, Box(picture_).at_most(240, 240)}).fill(), undo_,
                            advice_, Box(firewall_).aligned(Qt::AlignLeft)});
    lay(by_width(row({way_in.fill(2), who.fill(3)}).spaced(32), column({way_in.fill(), who.fill()}), 900));
    show_way_in();
    show_phones();

    connect(&room, &Room::guestsChanged, this, &LobbySheet::show_phones);
    patience_.setSingleShot(true);
    patience_.start(patience);
    connect(&patience_, &QTimer::timeout, this, [this] {
        waited_ = true;
        show_phones();
    });
}

Box LobbySheet::address_choice() {
    QStringList addresses;
    QStringList names;
    for (const NetworkAddress& entry : room_.address().addresses()) {
        addresses << entry.address;
        names << (entry.wifi ? tr("Wi-Fi") : entry.interface);
    }
    if (!addresses.contains(room_.list().address)) {
        addresses.prepend(room_.list().address);
        names.prepend(room_.list().address);
    }
    if (addresses.size() < 2) {
        return nullptr;
    }
    return new Choice(tr("Network"), names, static_cast<int>(addresses.indexOf(room_.list().address)),
                      [this, addresses](int index) {
                          try {
                              if (addresses[index] != room_.list().address) {
                                  room_.address().open(addresses[index], room_.list().port);
                              }
                          } catch (const Fault& fault) {
                              screen().notify(
                                  tr("Phones stay where they were: %1.").arg(in_words(fault.cause())));
                          }
                          show_way_in();
                      });
}

void LobbySheet::show_way_in() {
    qr_code_->redraw([code = room_.address().qr_code()](QPainter& painter, const QRectF& box) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
        painter.drawImage(square_at(box.center(), std::min(box.width(), box.height())), code);
    });
    address_->set_text("http://" + room_.address().host());
    code_->set_text(tr("Code: %1").arg(room_.list().code));
}

bool LobbySheet::is_anybody_in() const {
    return std::ranges::any_of(room_.list().phones,
                               [](const host::Phone& phone) { return phone.reach == party::Reach::online; });
}

QString LobbySheet::advice() const {
    QStringList troubles;
    if (waited_ && !is_anybody_in()) {
        troubles << tr("Nobody getting in? The usual causes:\n\n"
                       "•  The phone is on another network, or on mobile data.\n"
                       "•  Guest Wi-Fi keeps devices apart. Try a phone’s hotspot.\n"
                       "•  A firewall on this computer blocks port %1.\n"
                       "•  A VPN is on, on the phone or here.")
                        .arg(room_.list().port);
    }
    if (firewall_->isVisibleTo(firewall_->parentItem())) {
        troubles << tr(
            "The firewall must allow Parlour, on private and public networks. It asks only once, so if "
            "that was cancelled, allow Parlour in its settings.");
    }
    if (!troubles.isEmpty()) {
        return troubles.join("\n\n");
    }
    QStringList sentences;
    for (const GameListing& game : app().games()) {
        sentences << game.phone_words;
    }
    return (sentences << tr("The keyboard still plays every seat.")).join(' ').simplified();
}

void LobbySheet::show_phones() {
    const PhoneList& list = room_.list();
    listed_.clear();
    for (const host::Phone& phone : list.phones) {
        // One that is nobody's and has gone is of no concern.
        if (phone.reach == party::Reach::online ||
            room_.reception().guest_of(phone) != party::GuestId::nobody) {
            listed_.push_back(phone.number);
        }
    }
    const auto count = static_cast<int>(listed_.size());
    const QString heading = count == 0 ? tr("Nobody has joined yet") : tr("%n guests", nullptr, count);
    heading_->set_text(list.locked ? tr("%1 · the room is locked").arg(heading) : heading);
    lock_->set_text(list.locked ? tr("Unlock the room") : tr("Lock the room"));
    picture_->setVisible(count == 0);
    if (is_anybody_in()) {
        firewall_->hide();
    }
    const std::optional<host::Reception::Deed> deed = room_.reception().last_deed();
    undo_->setVisible(deed.has_value());
    undo_->set_text(deed ? undo_words(*deed) : QString());
    advice_->set_text(advice());
    phones_->set_count(listed_.size());
    // Now, while the room is sure to be there.
    screen().arrange_if_needed();
}

Item* LobbySheet::seat_choice(const host::Phone& phone) {
    const host::Reception& reception = room_.reception();
    const std::vector<PhoneSeat> seats = room_.seats();
    const std::vector<std::size_t> vacant = reception.free_seats();
    const std::optional<std::size_t> own = reception.seat_of(phone);
    // Only seats with room, so that stepping through them unseats nobody.
    std::vector<std::optional<std::size_t>> places{std::nullopt};
    QStringList words{tr("No seat")};
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
        if (seat == own || std::ranges::count(vacant, seat) > 0) {
            places.emplace_back(seat);
            words << seats[seat].name;
        }
    }
    const auto index = static_cast<int>(std::ranges::find(places, own) - places.begin());
    auto* choice =
        new Choice({}, words, index % static_cast<int>(places.size()),
                   [this, places, number = phone.number](int answer) {
                       if (host::Phone* moved = room_.phone(number)) {
                           room_.reception().move(*moved, places.at(static_cast<std::size_t>(answer)));
                       }
                   });
    choice->setObjectName("seat " + QString::number(phone.number));
    choice->setVisible(reception.offers_seats() && !seats.empty());
    return choice;
}

Item* LobbySheet::make_phone(std::size_t index) {
    const host::Phone& phone = *room_.phone(listed_.at(index));
    const int number = phone.number;
    const QString own_name = isolated(to_qt(room_.reception().name_of(phone)));
    const QString name = has_dropped(phone.reach) ? tr("%1 (away)").arg(own_name) : own_name;
    Item* middle = nullptr;
    if (phone.asks_host) {
        middle =
            new Button(Button::wood, tr("Let it be %1").arg(guest_name(party().roster(), phone.wanted, {})),
                       0, [this, number] {
                           if (host::Phone* asking = room_.phone(number)) {
                               room_.reception().allow(*asking);
                           }
                       });
    } else {
        middle = seat_choice(phone);
    }
    const Callback refuse = [this, number] {
        if (host::Phone* asking = room_.phone(number)) {
            room_.reception().want_nobody(*asking);
        }
    };
    auto* remove = phone.asks_host ? new Button(Button::on_card, tr("No"), 0, refuse)
                                   : new Button(Button::on_card, tr("Remove"), 0,
                                                [this, number] { room_.remove(number); });
    remove->setObjectName("remove " + QString::number(number));
    return new Panel({},
                     row({Box(new Drawing(avatar_picture(party().roster().find(phone.guest.id)))).wide(44),
                          Box((new Label(name, {22, theme::ink, false, left}))->on_one_line()).fill(),
                          Box(middle).fill(2), remove})
                         .spaced(8));
}

} // namespace parlour::ui::phones
