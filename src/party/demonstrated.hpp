#pragma once

#include "party/guest.hpp"
#include "party/store.hpp"

namespace parlour::party {

/// The games whose demonstration the room has seen or skipped tonight.
class Demonstrated {
public:
    static constexpr auto file_name = "demonstrated.json";

    explicit Demonstrated(Store& store) : store_(store) {}

    bool has(const std::string& game, Instant now);
    void add(const std::string& game, Instant now);
    /// Says whether that round is the first since the game's demonstration. It is, if there has been no
    /// other.
    bool claim_first_round(const std::string& game, const std::string& round, Instant now);
    void clear();

private:
    struct Showing {
        /// In seconds since 1970.
        std::int64_t time = 0;
        std::string first_round;
    };

    std::map<std::string, Showing>& showings();
    void save();

    Store& store_;
    std::optional<std::map<std::string, Showing>> showings_;
};

} // namespace parlour::party
