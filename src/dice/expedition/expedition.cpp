#include "dice/expedition/expedition.hpp"

namespace parlour::dice {
namespace {

/// Where in the stream of lots each of an expedition's draws is made.
enum class Lot : std::uint8_t { dice, sites, offer };

Random lot(Lot kind, const Room& room, std::uint64_t index = 0) {
    return {room.seed, Stream::lots,
            (static_cast<std::uint64_t>(kind) << 16U) + (static_cast<std::uint64_t>(room.number) << 8U) +
                index};
}

} // namespace

Expedition::Expedition(const ExpeditionMap& map, const Start& start) : map_(&map), start_(start) {
    go_to_door();
}

std::vector<std::string> Expedition::charms(std::size_t picks) const {
    std::vector<std::string> held(std::min(picks, picks_.size()));
    for (std::size_t index = 0; index < held.size(); ++index) {
        held[index] = picks_[index].offered[picks_[index].taken];
    }
    return held;
}

int Expedition::rooms_won() const {
    return static_cast<int>(std::ranges::count(attempts_, true, &Attempt::won));
}

int Expedition::score() const {
    int score = is_finished() ? lives() * life_points : 0;
    for (const Attempt& attempt : attempts_) {
        score += attempt.points;
    }
    return score;
}

Room Expedition::room() const {
    return phase_ == Phase::over ? attempts_.back().room : room(rooms_won() + 1, rich_);
}

Record Expedition::dealt(const Room& room) const {
    Record round = map_->round(room, charms());
    const auto tries =
        std::ranges::count(attempts_, room.number, [](const Attempt& any) { return any.room.number; });
    round.seed = lot(Lot::dice, room, static_cast<std::uint64_t>(tries)).next() % limits::seed;
    return round;
}

std::vector<int> Expedition::sites_for(const Record& round, const Room& room, std::string_view charm) const {
    std::vector<int> squares = map_->sites(round, charm);
    shuffle(std::span(squares), lot(Lot::sites, room));
    squares.resize(std::min(squares.size(), most_options));
    std::ranges::sort(squares);
    return squares;
}

Record Expedition::furnished(const Room& room, std::span<const std::string> charms) const {
    Record round = map_->round(room, charms);
    for (const std::string& charm : charms) {
        if (const std::vector<int> squares = sites_for(round, room, charm); !squares.empty()) {
            round = map_->placed(round, charm, squares.front());
        }
    }
    return round;
}

std::string Expedition::placing() const {
    return charms().at(placed_);
}

std::vector<std::string> Expedition::draw_offer(const Room& won) const {
    std::vector<CharmName> all = map_->charms();
    shuffle(std::span(all), lot(Lot::offer, won));
    const std::vector<std::string> held = charms();
    std::vector<std::string> offer;
    for (const auto& [name, rare] : all) {
        if (rare == offers_rare(won) && std::ranges::count(held, name) == 0 && offer.size() < most_options) {
            offer.emplace_back(name);
        }
    }
    return offer;
}

std::size_t Expedition::options() const {
    switch (phase_) {
    case Phase::door: return room().is_fork() ? 2 : 1;
    case Phase::placing: return sites().size();
    case Phase::offer: return offer_.size();
    default: return 0;
    }
}

std::vector<Record> Expedition::prospects_of(std::size_t pick) const {
    std::vector<std::string> held = charms(pick);
    held.emplace_back();
    const std::vector<std::string>& offered = pick < picks_.size() ? picks_[pick].offered : offer_;
    std::vector<Record> rounds(offered.size());
    for (std::size_t option = 0; option < rounds.size(); ++option) {
        held.back() = offered[option];
        rounds[option] = furnished(room(judged_in(pick)), held);
    }
    return rounds;
}

std::vector<Record> Expedition::prospects() const {
    if (phase_ == Phase::offer) {
        return prospects_of(picks_.size());
    }
    std::vector<Record> rounds(options());
    for (std::size_t option = 0; option < rounds.size(); ++option) {
        rounds[option] = phase_ == Phase::door ? furnished(room(room().number, option == 1), charms())
                                               : map_->placed(round_, placing(), sites()[option]);
    }
    return rounds;
}

bool Expedition::choose(std::size_t option) {
    if (option >= options()) {
        return false;
    }
    if (phase_ == Phase::offer) {
        picks_.push_back({std::exchange(offer_, {}), option});
        go_to_door();
        return true;
    }
    if (phase_ == Phase::door) {
        rich_ = option == 1;
        round_ = dealt(room());
    } else {
        round_ = map_->placed(round_, placing(), sites()[option]);
        ++placed_;
    }
    find_placing();
    return true;
}

void Expedition::go_to_door() {
    phase_ = Phase::door;
    rich_ = false;
    placed_ = 0;
    round_ = dealt(room());
}

void Expedition::find_placing() {
    while (placed_ < picks_.size() && sites().empty()) {
        ++placed_;
    }
    phase_ = placed_ < picks_.size() ? Phase::placing : Phase::playing;
}

void Expedition::add_attempt(const Room& room, const SeededRound& played) {
    const Standing standing = played.round().standing();
    const bool won = standing.result == Result::won;
    const int worth = points_for(room, standing.tray.tokens);
    attempts_.push_back({room, parse_record(played.text().with_table({})), won, won ? worth : 0});
}

void Expedition::leave(const SeededRound& played) {
    add_attempt(room(), played);
    rich_ = false;
    placed_ = 0;
    round_ = attempts_.back().round;
    if (lives() == 0 || is_finished()) {
        phase_ = Phase::over;
    } else if (attempts_.back().won) {
        phase_ = Phase::offer;
        offer_ = draw_offer(attempts_.back().room);
    } else {
        go_to_door();
    }
}

} // namespace parlour::dice
