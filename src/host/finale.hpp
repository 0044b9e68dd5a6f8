#pragma once

#include "party/gathering.hpp"
#include "party/party.hpp"

namespace parlour::host {

enum class FinaleCommand : std::uint8_t { next, show_all };

struct FinaleView {
    enum Scene : std::uint8_t { opening, award, champions, whole };

    Scene scene = opening;
    /// Of an award: its place in the running order.
    std::size_t index = 0;

    bool operator==(const FinaleView&) const = default;
};

/// The end of any evening: each guest's award in turn, then the champions, and then all of it at once.
class Finale : public party::Commanded<party::Gathering, FinaleCommand, bool, FinaleView> {
public:
    explicit Finale(party::Party& party);

    bool take(party::GuestId guest, const FinaleCommand& command, party::Instant now) override;
    FinaleView view(party::GuestId guest, party::Instant now) const override;
    bool can_join() const override { return false; }
    void store(party::Party& party) override;

private:
    /// Guests may be merged or removed while it runs.
    void count_awards(party::Party& party);

    party::Ceremony ceremony_;
    std::size_t awards_ = 0;
    bool has_champion_ = false;
};

} // namespace parlour::host
