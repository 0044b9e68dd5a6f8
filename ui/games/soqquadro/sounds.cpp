#include "ui/games/soqquadro/sounds.hpp"

#include "ui/games/soqquadro/scene.hpp"
#include "ui/games/soqquadro/tunes.hpp"

#include <algorithm>
#include <cstddef>
#include <variant>

namespace parlour::ui::soqquadro {
namespace {

std::ptrdiff_t rejected_finds(const TableView& view) {
    std::ptrdiff_t count = 0;
    for (const rules::SeatView& seat : view.seats) {
        count += std::ranges::count(seat.found, true, &rules::SeatView::FoundCard::rejected);
    }
    return count;
}

std::optional<Sound> sound_of_search_key(Key key, const rules::SeatView& seat) {
    switch (key) {
    case Key::found: return std::nullopt; // The table's cue, or the pawn, is heard.
    case Key::discard: return seat.move ? Sound{Tune::hop, *seat.move - 1} : soqquadro_tunes::card_discarded;
    case Key::oops: return Tune::swish;
    default: return soqquadro_tunes::card_drawn;
    }
}

std::optional<Sound> sound_of_audit(const TableView& before, const TableView& now) {
    const rules::AuditView& audit = now.audit;
    if (rejected_finds(now) != rejected_finds(before)) {
        return rejected_finds(now) > rejected_finds(before) ? Tune::sigh : Tune::score;
    }
    if (audit.decided && !before.audit.decided) {
        return audit.doubted ? Tune::score : Tune::reveal;
    }
    if (audit.doubted && !before.audit.doubted) {
        return soqquadro_tunes::claim;
    }
    if (audit.kind != before.audit.kind || audit.seat != before.audit.seat) {
        return soqquadro_tunes::card_drawn;
    }
    return audit.count != before.audit.count && audit.has_votes() ? std::optional<Sound>(Tune::token)
                                                                  : std::nullopt;
}

} // namespace

void sound_cue(Speaker& speaker, rules::Cue cue, const TableView& now) {
    switch (cue) {
    case rules::Cue::found: speaker.play(Tune::score); break;
    case rules::Cue::alarm: speaker.play(Tune::alarm); break;
    case rules::Cue::alarm_withdrawn: speaker.hush(); break;
    case rules::Cue::go: speaker.play(Tune::go); break;
    case rules::Cue::challenge_won: speaker.play(Tune::fanfare); break;
    case rules::Cue::time_up: speaker.play(Tune::time_up); break;
    case rules::Cue::second_passed:
        if (now.seconds_left <= heard_seconds) {
            speaker.play({Tune::last_seconds, heard_seconds - now.seconds_left});
        }
    }
}

std::optional<Sound> sound_of(const rules::Command& command, const TableView& before, const TableView& now) {
    using enum TableView::Scene;
    const auto* press = std::get_if<Press>(&command);
    if (press != nullptr && now.scene == search && !now.paused) {
        return sound_of_search_key(press->key, now.seats[press->seat]);
    }
    if (before.scene != now.scene || before.paused || now.paused) {
        return std::nullopt;
    }
    if (now.claims.size() != before.claims.size()) {
        return now.claims.size() > before.claims.size() ? soqquadro_tunes::claim : Tune::refusal;
    }
    return now.scene == audit ? sound_of_audit(before, now) : std::nullopt;
}

} // namespace parlour::ui::soqquadro
