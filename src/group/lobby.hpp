#pragma once

#include "group/table.hpp"
#include "party/game_entry.hpp"
#include "party/gathering.hpp"

namespace parlour::group {

/// Who is going to play.
class Lobby : public party::Gathering {
public:
    /// Beside the guests on the list.
    struct Extras {
        std::size_t nameless = 0;
        std::size_t robots = 0;
    };

    Lobby(party::Party& party, std::string_view game);

    /// With which Space alone gives a game.
    Extras usual_extras() const;
    /// Nothing, unless that makes two, and one of them a person. Extras past the limit are left out.
    std::optional<Lineup> lineup(Extras extras) const;
};

Record party_game(party::Party& party, const party::Fixture& fixture);
std::unique_ptr<party::Activity> start(std::string_view game, party::Party& party, const NewGame& wanted);

template <Rules R, class GameTable>
GameEntry entry_of(party::Script (*demonstration)(const party::Cast&)) {
    return {.name = R::name,
            .replay = replay<R>,
            .table = party::make_table<GameTable>,
            .start = [](party::Party& party, const NewGame& wanted) { return start(R::name, party, wanted); },
            .party_format = {party::Format::everybody, 7, false, most_players},
            .party_record = party_game,
            .demonstration = demonstration};
}

} // namespace parlour::group
