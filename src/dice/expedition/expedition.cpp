#include "dice/expedition/expedition.hpp"

#include <iterator>

namespace parlour::dice {
namespace {

/// Where in the stream of lots each of an expedition's draws is made.
enum class Lot : std::uint8_t { dice = 0, offer = 2 };

Random lot(Lot kind, const Room& room, std::uint64_t index = 0) {
    return {room.seed, Stream::lots,
            (static_cast<std::uint64_t>(kind) << 16U) + (static_cast<std::uint64_t>(room.number) << 8U) +
                index};
}

/// Whether a round is won by another's throws and changes. A throw that waits here, and did not there, is
/// kept.
bool is_won_by(Round round, const std::vector<Action>& actions) {
    for (const Action& action : actions) {
        if (std::holds_alternative<Roll>(action) && round.offers(Keep{})) {
            round.apply(Keep{});
        }
        if (round.offers(action)) {
            round.apply(action);
        }
    }
    if (round.offers(Keep{})) {
        round.apply(Keep{});
    }
    return round.standing().won();
}

} // namespace

Expedition::Expedition(const ExpeditionMap& map, const Start& start) : map_(&map), start_(start) {
    go_to_door();
}

std::vector<std::string> Expedition::charms() const {
    std::vector<std::string> held(picks_.size());
    for (std::size_t index = 0; index < held.size(); ++index) {
        held[index] = picks_[index].offered[picks_[index].taken];
    }
    return held;
}

int Expedition::rooms_won() const {
    return static_cast<int>(std::ranges::count(attempts_, true, &Attempt::won));
}

int Expedition::lives() const {
    return first_lives - static_cast<int>(std::ranges::count(attempts_, false, &Attempt::won)) +
           static_cast<int>(std::ranges::count(attempts_, true, &Attempt::healed));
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
    Record round = round_in(room);
    const auto tries =
        std::ranges::count(attempts_, room.number, [](const Attempt& any) { return any.room.number; });
    round.seed = lot(Lot::dice, room, static_cast<std::uint64_t>(tries)).next() % limits::seed;
    return round;
}

Record Expedition::furnished(const Room& room, std::span<const std::string> charms) const {
    Record round = map_->round(room, charms);
    for (const std::string& charm : charms) {
        if (map_->is_placed(charm)) {
            round = map_->placed(round, charm, map_->likely_site(round));
        }
    }
    return round;
}

std::vector<std::string> Expedition::charms_to_place() const {
    std::vector<std::string> held = charms();
    std::erase_if(held, [this](const std::string& charm) { return !map_->is_placed(charm); });
    return held;
}

std::string Expedition::placing() const {
    return charms_to_place().at(sites_.size());
}

std::vector<std::string> Expedition::decisive_charms(const Round& won) const {
    const std::vector<std::string> placed = charms_to_place();
    const auto without = [&](const std::string& left_out) {
        std::vector<std::string> others = charms();
        std::erase(others, left_out);
        Record round = map_->round(room(), others);
        for (std::size_t index = 0; index < sites_.size(); ++index) {
            if (placed[index] != left_out && sites_[index] < map_->squares(round)) {
                round = map_->placed(round, placed[index], sites_[index]);
            }
        }
        return map_->open(round).round();
    };
    // A room that was begun in an earlier release cannot be laid out again.
    if (without({}).board().record != won.board().record) {
        return {};
    }
    std::vector<std::string> needed = charms();
    std::erase_if(needed, [&](const std::string& charm) { return is_won_by(without(charm), won.actions()); });
    return needed;
}

std::vector<std::string> Expedition::draw_offer(const Room& won) const {
    std::vector<CharmName> all = map_->charms();

    shuffle(std::span(all), lot(Lot::offer, won));
    // The other tier makes up the number, if the one that is due runs short.
    const Tier due = offers_rare(won) ? Tier::rare : Tier::common;
    std::ranges::stable_partition(all, [due](const CharmName& charm) { return charm.tier == due; });
    std::vector<std::string> barred = charms();
    if (!picks_.empty()) {
        std::ranges::copy(picks_.back().offered, std::back_inserter(barred));
    }
    std::vector<std::string> offer;
    bool has_plain = false;
    for (const auto& [name, tier, plain] : all) {
        if (offer.size() < offer_size && tier != Tier::heirloom && (!plain || !has_plain) &&
            std::ranges::count(barred, name) == 0) {
            offer.emplace_back(name);
            has_plain = has_plain || plain;
        }
    }
    return offer;
}

std::size_t Expedition::options() const {
    switch (phase_) {
    case Phase::door: return room().is_fork() ? 2 : 1;
    case Phase::placing: return static_cast<std::size_t>(map_->squares(round_));
    case Phase::offer: return offer_.size();
    default: return 0;
    }
}

std::vector<Record> Expedition::prospects() const {
    std::vector<Record> rounds(options());
    for (std::size_t option = 0; option < rounds.size(); ++option) {
        std::vector<std::string> held = charms();
        if (phase_ == Phase::offer) {
            held.push_back(offer_[option]);
            rounds[option] = furnished(opponents_room(), held);
        } else {
            rounds[option] = phase_ == Phase::door
                                 ? furnished(room(room().number, option == 1), held)
                                 : map_->placed(round_, placing(), static_cast<int>(option));
        }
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
        round_ = map_->placed(round_, placing(), static_cast<int>(option));
        sites_.push_back(static_cast<int>(option));
    }
    phase_ = sites_.size() < charms_to_place().size() ? Phase::placing : Phase::playing;
    return true;
}

void Expedition::go_to_door() {
    phase_ = Phase::door;
    rich_ = false;
    sites_.clear();
    round_ = dealt(room());
}

void Expedition::add_attempt(const Room& room, const SeededRound& played, bool healed) {
    const Standing standing = played.round().standing();
    const bool won = standing.result == Result::won;
    const int worth = points_for(room, standing.tray.tokens);
    attempts_.push_back(
        {room, parse_record(played.text().with_table({})), won, won ? worth : 0, won && healed});
}

void Expedition::leave(const SeededRound& played) {
    add_attempt(room(), played, heals(room()));
    rich_ = false;
    sites_.clear();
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
