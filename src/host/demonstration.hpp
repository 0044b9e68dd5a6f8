#pragma once

#include "party/game_entry.hpp"

namespace parlour::host {

/// A game's script, played by stand-ins at a real table. It has no way to the party, so nothing of it is
/// saved or scored.
class Demonstration {
public:
    /// The stand-ins have phones if the room has, and otherwise keys.
    Demonstration(const GameEntry& game, std::string language, Record waiting, bool with_phones,
                  party::Instant now);
    Demonstration(const Demonstration&) = delete;
    Demonstration& operator=(const Demonstration&) = delete;
    ~Demonstration() = default;

    party::Table& table() const { return *table_; }
    /// Whose caption is due.
    std::size_t part() const { return part_; }
    std::size_t part_count() const { return script_.parts.size(); }

    /// Of the next step, on the steady clock.
    party::Instant::Span due() const;
    /// Makes the next move, or goes on to the next part. After the last it gives nothing.
    std::optional<party::Change> step(party::Instant now);

private:
    party::Roster stand_ins_;
    party::Script script_;
    std::unique_ptr<party::Table> table_;
    std::size_t part_ = 0;
    std::size_t move_ = 0;
    party::Instant::Span part_began_;
};

} // namespace parlour::host
