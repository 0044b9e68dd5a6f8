#pragma once

#include "party/roster.hpp"

namespace parlour::party {

struct Seat {
    /// How the phone protocol names it.
    std::string id;
    std::size_t capacity = 1;
    std::vector<GuestId> guests = {};
};

/// Who sits where. A seat may be empty: names are never needed.
class Seating {
public:
    Seating(const Roster& roster, std::vector<Seat> seats) : roster_(&roster), seats_(std::move(seats)) {}

    const Roster& roster() const { return *roster_; }
    const std::vector<Seat>& seats() const { return seats_; }
    std::optional<std::size_t> seat_of(GuestId guest) const;
    /// The seat's guests who have a name, each once.
    std::vector<GuestId> named(std::size_t seat) const { return roster_->listed_ids(seats_.at(seat).guests); }
    /// The first of those, or nobody.
    GuestId first_named(std::size_t seat) const {
        return named(seat).empty() ? GuestId::nobody : named(seat).front();
    }
    /// Whoever has that place on a seat, or nobody.
    GuestId guest_at(std::size_t seat, std::size_t place = 0) const {
        return place < seats_.at(seat).guests.size() ? seats_[seat].guests[place] : GuestId::nobody;
    }
    /// All who have a name.
    std::vector<GuestId> guests() const;
    /// "Ada & Bo", or nothing.
    std::string label(std::size_t seat) const;

    /// Moves a guest here, in place of `instead_of`. Nobody else on the list gives way, so on a full seat
    /// nothing happens.
    void sit(GuestId guest, std::size_t seat, GuestId instead_of = GuestId::nobody);
    void stand(GuestId guest);

    void add_seat(Seat seat) { seats_.push_back(std::move(seat)); }
    void remove_seat(std::size_t seat);
    void set_id(std::size_t seat, std::string id) { seats_.at(seat).id = std::move(id); }
    void set_capacity(std::size_t seat, std::size_t capacity);

    /// Seats the guests of a record's `table.guests`. A seat that is not in that list gets those named in its
    /// label.
    void read(const Field& guests, const std::vector<std::string>& labels, Roster& roster);
    Json write() const;

private:
    const Roster* roster_;
    std::vector<Seat> seats_;
};

} // namespace parlour::party
