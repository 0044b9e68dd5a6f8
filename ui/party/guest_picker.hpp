#pragma once

#include "ui/kit/pager.hpp"
#include "ui/party/party_screen.hpp"

namespace parlour::ui {

/// Picks a guest from the list, or adds one by typing.
class GuestPicker : public PartySheet {
    Q_OBJECT

public:
    /// Gets one guest, more if several names were typed, or none for "no name".
    using Picked = std::function<void(const std::vector<party::GuestId>&)>;

    enum Among : std::uint8_t {
        anybody,
        /// Those on the list, but for the current one. Typing only narrows them down.
        others,
    };

    GuestPicker(PartyScreen& screen, const QString& title, party::GuestId current, Picked picked,
                Among among = anybody);

    bool take_key(const QKeyEvent& event) override;

private:
    void filter();
    void take_typed();
    void pick(const std::vector<party::GuestId>& guests);

    Picked picked_;
    party::GuestId current_;
    Among among_;
    QString typed_;
    std::vector<party::GuestId> shown_;
    Pager* list_;
    Button* done_ = nullptr;
};

QString full_list_words();

/// Lets the host pick who has a place at a seat. `current` has it now, and may be nobody. Of several names,
/// the others go to `partner_seat`.
void pick_for_seat(PartyScreen& screen, const QString& title, std::size_t seat, party::GuestId current,
                   std::size_t partner_seat);

} // namespace parlour::ui
