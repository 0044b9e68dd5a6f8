#pragma once

#include "party/table.hpp"

namespace parlour::party {

/// Who plays a demonstration. They are on nobody's guest list.
struct Cast {
    const Roster& roster;
    /// Four.
    std::vector<GuestId> guests;
    /// The laptop's.
    std::string language;
    /// The game that waits for the demonstration, whose house rules it may follow. It may be empty.
    Record waiting;
};

/// A game's demonstration: where it starts, and the commands that its table is then given.
struct Script {
    /// No script takes as long as this.
    static constexpr Instant::Span too_long{25'000};

    struct Move {
        /// From the start of its part.
        Instant::Span at;
        std::function<Change(Table&, Instant)> make;
    };
    /// What is played under one caption.
    struct Part {
        Instant::Span length;
        std::vector<Move> moves = {};
    };

    Record start;
    std::vector<Part> parts;
};

template <class GameTable>
Script::Move move_at(Instant::Span at, const typename GameTable::Command& command,
                     GuestId guest = GuestId::nobody) {
    return {at, [command, guest](Table& table, Instant now) {
                return dynamic_cast<GameTable&>(table).change(guest, command, now);
            }};
}

} // namespace parlour::party
