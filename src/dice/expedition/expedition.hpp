#pragma once

#include "dice/expedition/map.hpp"

namespace parlour::dice {

/// Eight rooms, three lives, and a charm after each win. It holds all that has happened, as it happened. What
/// is to come follows from its seed.
class Expedition {
public:
    static constexpr int first_lives = 3;
    static constexpr std::size_t offer_size = 3;
    static constexpr int room_points = 100;
    static constexpr int token_points = 20;
    static constexpr int life_points = 200;

    /// Nothing is chosen in `playing` and `over`. In the others it is a door, a square or a charm.
    enum class Phase : std::uint8_t { door, placing, playing, offer, over };
    enum class Origin : std::uint8_t { fresh, weekly, code };

    struct Start {
        int level = 1;
        Seed seed = 0;
        Origin origin = Origin::fresh;
    };
    /// A round that is over.
    struct Attempt {
        Room room;
        Record round;
        bool won = false;
        int points = 0;
        /// It gave a life back.
        bool healed = false;
    };
    struct Pick {
        std::vector<std::string> offered;
        std::size_t taken = 0;
    };

    Expedition(const ExpeditionMap& map, const Start& start);
    /// `round` is the record whose notes these are. Throws a Fault that names the place.
    Expedition(const ExpeditionMap& map, const Field& notes, const Record& round);
    Json write() const;
    /// Notes from which the second constructor begins an expedition.
    static Json write(const Start& start);

    const ExpeditionMap& map() const { return *map_; }
    const Start& start() const { return start_; }
    Phase phase() const { return phase_; }
    bool is_in_room() const { return phase_ == Phase::placing || phase_ == Phase::playing; }
    const std::vector<Attempt>& attempts() const { return attempts_; }
    const std::vector<Pick>& picks() const { return picks_; }
    std::vector<std::string> charms() const;
    int rooms_won() const;
    int lives() const;
    /// Whether a win in this room would give a life back, as the safe way at a fork does.
    bool heals(const Room& room) const { return room.is_fork() && !room.rich && lives() < first_lives; }
    bool is_finished() const { return rooms_won() == expedition_rooms; }
    int score() const;

    /// The room ahead, or being played. Once the expedition is over, the last that was played.
    Room room() const;
    Room room(int number, bool rich = false) const { return {start_.level, number, rich, start_.seed}; }
    /// The start of the round ahead or in play. At an offer and at the end, the last round whole.
    const Record& round() const { return round_; }
    /// What a win in this room is worth before its tokens, and whether its offer is rare.
    static int points_for(const Room& room) {
        return room_points * (room.rich || room.has_opponent() ? 2 : 1);
    }
    /// With so many tokens left.
    static int points_for(const Room& room, int tokens) {
        return points_for(room) * (room_points + (token_points * tokens)) / room_points;
    }
    static bool offers_rare(const Room& room) { return room.rich || room.has_opponent() || room.number == 1; }

    /// The charm that is being placed. Each square of the board is an option.
    std::string placing() const;
    /// The charms without which the same dice and choices would not have won the round in play.
    std::vector<std::string> decisive_charms(const Round& won) const;
    const std::vector<std::string>& offer() const { return offer_; }
    /// For each option, the round whose odds say what it is worth. A fork's first door is the safe one.
    std::vector<Record> prospects() const;
    std::size_t options() const;
    /// Of the opponent who is to come, against whom a pick is judged.
    Room opponents_room() const { return room(rooms_won() < 4 ? 4 : expedition_rooms); }
    /// Behind a door, with the charms that need no placing.
    Record round_in(const Room& room) const { return map_->round(room, charms()); }

    /// Says whether there is such an option.
    bool choose(std::size_t option);
    /// Takes the round in play, which must be over.
    void leave(const SeededRound& played);

private:
    void go_to_door();
    /// The charms that are placed in each room, in order.
    std::vector<std::string> charms_to_place() const;
    Record dealt(const Room& room) const;
    /// With every charm that is placed on a likely square.
    Record furnished(const Room& room, std::span<const std::string> charms) const;
    std::vector<std::string> draw_offer(const Room& won) const;
    void add_attempt(const Room& room, const SeededRound& played, bool healed);
    void read_past(const Field& notes);

    const ExpeditionMap* map_;
    Start start_;
    Phase phase_ = Phase::door;
    std::vector<Attempt> attempts_;
    std::vector<Pick> picks_;
    Record round_;
    bool rich_ = false;
    /// Where the charms have been placed in this room so far.
    std::vector<int> sites_;
    std::vector<std::string> offer_;
};

} // namespace parlour::dice
