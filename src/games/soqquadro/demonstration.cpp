#include "games/soqquadro/demonstration.hpp"

#include "games/soqquadro/table.hpp"

namespace parlour::soqquadro {

party::Script demonstration(const party::Cast& cast) {
    using namespace std::chrono_literals;
    const auto give = [](party::Instant::Span at, const Command& order) {
        return party::move_at<Table>(at, order);
    };
    const auto press = [&](party::Instant::Span at, SeatId seat, Key key) {
        return give(at, command::Press{seat, key});
    };

    // No hourglass, as in the first challenge that follows.
    const Setup setup{.players = {{cast.roster.name_of(cast.guests.at(0)), Colour::red},
                                  {cast.roster.name_of(cast.guests.at(1)), Colour::blue}},
                      .cards = built_in_set("pictures", cast.language),
                      .seconds = 0};
    Record start = Session<Rules>(setup, 1).record();
    start.table = {{"area", cast.waiting.notes()["area"].text_or()}};
    return {
        start,
        {{5000ms},
         {3400ms, {press(900ms, 0, Key::red), press(1700ms, 1, Key::green)}},
         {3000ms},
         {3800ms, {press(600ms, 1, Key::found), press(1500ms, 0, Key::found), press(2600ms, 0, Key::yellow)}},
         {4800ms, {press(0ms, 0, Key::found), give(2400ms, command::Next{})}},
         {4000ms, {give(0ms, command::EndSearch{}), give(1200ms, command::Next{})}}}};
}

} // namespace parlour::soqquadro
