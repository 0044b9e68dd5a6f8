#pragma once

#include "host/game_host.hpp"
#include "host/phone.hpp"

#include <functional>
#include <vector>

namespace parlour::host {

/// Knows which guest each phone is and whether it is there, and shows it to a seat. Whatever a phone may not
/// do just now is ignored.
class Reception {
public:
    /// What the host is told of. The first four can be undone.
    struct Deed {
        enum Kind : std::uint8_t { picked, renamed, moved, removed, asked, seated };
        Kind kind;
        std::string name;
    };
    using Numbering = std::function<std::string(int)>;

    /// The page speaks once a second, so a phone that has not for this long has dropped without a word.
    static constexpr party::Instant::Span longest_silence{3'000};
    /// How long a phone that has dropped is awaited.
    static constexpr party::Instant::Span grace{10'000};

    /// The phones are those of last time, which are awaited. `numbered` names a guest who gives no name.
    Reception(GameHost& host, std::vector<Phone>& phones, Numbering numbered);
    Reception(const Reception&) = delete;
    Reception& operator=(const Reception&) = delete;
    ~Reception() { host_.watch_phones({}, {}); }

    std::function<void(const Deed&)> on_deed = [](const Deed&) {};
    /// Who a phone is, or whether it is there, has changed.
    std::function<void()> on_change = [] {};

    void hear(Phone& phone);
    /// Its last connection has closed.
    void lose(Phone& phone);
    /// Follows the guest list and the clock. Says whether a phone's stored part has changed.
    bool look();

    const party::Roster& roster() const { return party_.roster(); }
    const party::Activity* activity() const { return host_.activity(); }
    const party::Attend& attendance() const { return host_.attendance(); }
    /// Nobody, unless it is somebody on the list.
    party::GuestId guest_of(const Phone& phone) const { return roster().listed_id(phone.guest.id); }
    std::string name_of(const Phone& phone) const;
    /// Tonight's guests who have no connected phone, if this one may pick among them now.
    std::vector<party::GuestId> guests_for(const Phone& phone) const;
    bool may_type_name(const Phone& phone) const;
    bool may_let_go(const Phone& phone) const;

    /// If that guest has a connected phone, this one only notes whom it `wanted`.
    void pick(Phone& phone, party::GuestId guest);
    /// It is one name, whatever is in it.
    void give_name(Phone& phone, std::string_view typed);
    /// The phone is nobody's again, and its guest keeps their seat. A guest who has only a number stays, and
    /// is asked for a name.
    void let_go(Phone& phone);
    void ask_host(Phone& phone);
    void want_nobody(Phone& phone);

    /// At a party night, a guest with no language takes their phone's, if that is not the laptop's.
    void offer_language(const Phone& phone, const std::string& language);

    /// Whether phones have a part in what is in play.
    bool has_table() const {
        return activity() != nullptr && activity()->admission() != party::Admission::none;
    }
    /// In a party night, the programme gives out the seats.
    bool offers_seats() const;
    std::optional<std::size_t> seat_of(const Phone& phone) const;
    /// Those that can be taken without displacing anybody.
    std::vector<std::size_t> free_seats() const;
    bool may_join(const Phone& phone) const;
    bool may_stand(const Phone& phone) const;

    /// For these two, a phone with no guest puts one on the list under its spare name.
    void sit(Phone& phone, std::size_t seat);
    void join(Phone& phone);
    /// For a phone that has just said who it is, if there is no seat for it to choose.
    void join_unasked(Phone& phone);
    void stand(Phone& phone);

    /// The host lets a phone be the guest whom it has asked for.
    void allow(Phone& phone);
    /// To a free seat, or to none.
    void move(Phone& phone, std::optional<std::size_t> seat);
    void remove(int number);
    /// What undo() would take back.
    std::optional<Deed> last_deed() const;
    void undo();

private:
    struct Undoable {
        Deed deed;
        std::function<void()> revert;
        /// The activity with which it lapses.
        std::optional<int> activity = {};
    };

    Phone* find(int number);
    bool is_connected(party::GuestId guest) const;
    bool is_between_games(const Phone& phone) const;
    void drop(Phone& phone);
    void give_spare_name(Phone& phone);
    bool may_change_guest(const Phone& phone) const { return phone.introducing || is_between_games(phone); }
    /// Gives the phone that guest, whom any other phone loses.
    void take_over(Phone& phone, party::GuestId guest);
    /// The phone's own guest is merged into that one or, if it was only a number that never played, goes.
    /// Gives the way back.
    std::function<void()> give_up_stand_in(const Phone& phone, party::GuestId guest);
    /// Gives a way to take the guest out of whatever they join from now on.
    std::function<void()> way_out_for(party::GuestId guest);
    void hand(Phone& phone, party::GuestId guest, Phone::Naming naming);
    /// Whether the phone's guest was only a stand-in for that one.
    bool turns_out_to_be(const Phone& phone, party::GuestId guest) const;
    party::GuestId ensure_guest(Phone& phone);
    /// Nothing if the seat is full. Nobody if it has room, or else the guest of another evening who gives
    /// way.
    std::optional<party::GuestId> vacancy(std::size_t seat) const;
    void seat_guest(party::GuestId guest, std::optional<std::size_t> seat);
    bool can_undo(const Undoable& done) const;
    void remember(Undoable done);
    void changed();

    GameHost& host_;
    party::Party& party_;
    std::vector<Phone>& phones_;
    Numbering numbered_;
    std::vector<Undoable> undoable_;
};

} // namespace parlour::host
