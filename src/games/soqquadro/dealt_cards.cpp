#include "games/soqquadro/dealt_cards.hpp"

namespace parlour::soqquadro {

DealtCards::DealtCards(party::Store& store) {
    store.read(file_name, [this](std::string_view text) {
        const Json file = parse_document(text);
        check_format(Field(file)["format"]);
        for (const Field& game : Field::forgiving(file)["games"].items_if_any()) {
            for (const std::string& identity : game.texts()) {
                games_[identity] = this_game_;
            }
            ++this_game_;
        }
    });
}

std::vector<CardId> DealtCards::freshest(const Cards& cards, const std::vector<CardId>& among) const {
    std::map<int, std::vector<CardId>> by_game;
    for (const CardId card : among) {
        const auto found = games_.find(cards[card].identity());
        by_game[found == games_.end() ? 0 : found->second].push_back(card);
    }
    return by_game.empty() ? among : by_game.begin()->second;
}

void DealtCards::note(const Card& card) {
    is_saved_ = std::exchange(games_[card.identity()], this_game_) == this_game_ && is_saved_;
}

void DealtCards::save(party::Store& store) {
    if (std::exchange(is_saved_, true)) {
        return;
    }
    std::map<int, std::set<std::string>> by_game;
    for (const auto& [identity, game] : games_) {
        by_game[game].insert(identity);
    }
    Json games = Json::array();
    for (std::size_t left = games_.size(); const auto& [game, identities] : by_game) {
        if (left <= most_remembered || game == this_game_) {
            games.push_back(identities);
        }
        left -= identities.size();
    }
    store.write(file_name, Json{{"format", current_format}, {"games", games}}.dump() + '\n', {.minor = true});
}

} // namespace parlour::soqquadro
