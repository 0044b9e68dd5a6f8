#include "party/demonstrated.hpp"

#include "engine/limits.hpp"
#include "engine/record.hpp"

namespace parlour::party {

std::map<std::string, Demonstrated::Showing>& Demonstrated::showings() {
    if (!showings_) {
        showings_.emplace();
        store_.read(file_name, [this](std::string_view text) {
            const Json file = parse_document(text);
            check_format(Field(file)["format"]);
            for (const Field& showing : Field::forgiving(file)["games"].items_if_any()) {
                (*showings_)[showing["game"].text_or()] = {
                    showing["time"].integer_or(std::int64_t{0}, 0, limits::seed), showing["round"].text_or()};
            }
        });
    }
    return *showings_;
}

void Demonstrated::save() {
    Json file = {{"format", current_format}, {"games", Json::array()}};
    for (const auto& [game, showing] : showings()) {
        file["games"].push_back({{"game", game}, {"time", showing.time}, {"round", showing.first_round}});
    }
    store_.write(file_name, file.dump() + '\n', {.minor = true});
}

bool Demonstrated::has(const std::string& game, Instant now) {
    return showings().contains(game) && std::abs(now.seconds() - showings()[game].time) < evening_seconds;
}

void Demonstrated::add(const std::string& game, Instant now) {
    if (!has(game, now)) {
        showings()[game] = {now.seconds(), {}};
        save();
    }
}

bool Demonstrated::claim_first_round(const std::string& game, const std::string& round, Instant now) {
    if (!has(game, now)) {
        return false;
    }
    std::string& first = showings()[game].first_round;
    if (first.empty()) {
        first = round;
        save();
    }
    return first == round;
}

void Demonstrated::clear() {
    if (!showings().empty()) {
        showings().clear();
        save();
    }
}

} // namespace parlour::party
