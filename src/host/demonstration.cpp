#include "host/demonstration.hpp"

namespace parlour::host {

Demonstration::Demonstration(const GameEntry& game, std::string language, Record waiting, bool with_phones,
                             party::Instant now)
    : part_began_(now.steady) {
    party::Cast cast{stand_ins_, {}, std::move(language), std::move(waiting)};
    party::Attend attendance;
    for (const char* name : {"Momo", "Lulu", "Otto", "Kiki"}) {
        attendance.phones[cast.guests.emplace_back(stand_ins_.add(name))] =
            with_phones ? party::Reach::online : party::Reach::no_phone;
        // The animals that guests are given last.
        stand_ins_.set_avatar(cast.guests.back(), party::avatar_count - static_cast<int>(cast.guests.size()));
    }
    script_ = game.demonstration(cast);
    table_ = game.table(script_.start, stand_ins_);
    table_->take_from_host(attendance, now);
    while (due() == now.steady) {
        step(now);
    }
}

party::Instant::Span Demonstration::due() const {
    const party::Script::Part& current = script_.parts[part_];
    return part_began_ + (move_ < current.moves.size() ? current.moves[move_].at : current.length);
}

std::optional<party::Change> Demonstration::step(party::Instant now) {
    // After a sleep it goes on from where it was, and does not race to catch up.
    if (const party::Instant::Span late = now.steady - due(); late > std::chrono::seconds(1)) {
        part_began_ += late;
    }
    const party::Script::Part& current = script_.parts[part_];
    if (move_ < current.moves.size()) {
        return current.moves[move_++].make(*table_, now);
    }
    if (part_ + 1 == part_count()) {
        return std::nullopt;
    }
    part_began_ += current.length;
    ++part_;
    move_ = 0;
    return party::Change();
}

} // namespace parlour::host
