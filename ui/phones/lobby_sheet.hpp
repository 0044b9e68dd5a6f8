#pragma once

#include "ui/kit/pager.hpp"
#include "ui/party/party_screen.hpp"
#include "ui/phones/room.hpp"

namespace parlour::ui::phones {

/// The way in for phones, and the host's say over who is in.
class LobbySheet : public PartySheet {
    Q_OBJECT

public:
    /// `switch_off` destroys the room. `open_firewall` is empty unless a firewall may be in the way.
    LobbySheet(PartyScreen& screen, Room& room, const Callback& switch_off, const Callback& open_firewall);

private:
    Box address_choice();
    Item* seat_choice(const host::Phone& phone);
    Item* make_phone(std::size_t index);
    bool is_anybody_in() const;
    QString advice() const;
    void show_way_in();
    void show_phones();

    Room& room_;
    /// The numbers of the phones that it shows.
    std::vector<int> listed_;
    Drawing* qr_code_;
    Label* address_;
    Label* code_;
    Label* heading_;
    Pager* phones_;
    Drawing* picture_;
    Label* advice_;
    /// Shown until a phone gets in.
    Button* firewall_;
    Button* lock_ = nullptr;
    Button* undo_ = nullptr;
    /// Nobody has come for a while, so it is time to say why that may be.
    bool waited_ = false;
    QTimer patience_{this};
};

} // namespace parlour::ui::phones
