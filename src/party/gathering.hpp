#pragma once

#include "party/activity.hpp"

namespace parlour::party {

/// A page for the whole room, on which each guest has a seat of their own.
class Gathering : public Activity {
public:
    static constexpr std::size_t most_guests = 24;

    Gathering(std::string game, const Roster& roster, const std::vector<GuestId>& guests)
        : Activity(std::move(game), {roster, {}}) {
        for (const GuestId guest : guests) {
            Gathering::join(guest, {});
        }
    }

    std::vector<GuestId> guests() const { return seating_.guests(); }

    Admission admission() const override { return Admission::brings_a_seat; }
    bool can_join() const override { return guests().size() < most_guests; }
    void join(GuestId guest, Instant /*now*/) override {
        if (Gathering::can_join() && !seating_.seat_of(guest)) {
            seating_.add_seat({"guest-" + std::to_string(static_cast<std::uint64_t>(guest)), 1, {guest}});
        }
    }
    void stand(GuestId guest) override {
        while (const std::optional<std::size_t> seat = seating_.seat_of(guest)) {
            seating_.remove_seat(*seat);
        }
    }
};

} // namespace parlour::party
