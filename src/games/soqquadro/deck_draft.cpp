#include "games/soqquadro/deck_draft.hpp"

#include "engine/text.hpp"

namespace parlour::soqquadro {
namespace {

bool says_nothing(const std::string& text) {
    return trimmed(text).empty();
}

bool is_blank(const Card& card) {
    return std::ranges::all_of(card.features, says_nothing) &&
           std::ranges::all_of(card.pictures, says_nothing) && card.examples.empty();
}

/// The second feature is optional, unless it has been given a picture.
Card without_empty_second(Card card) {
    card.features.resize(most_features);
    card.features.resize(says_nothing(card.features.back()) && card.picture_of(1).empty() ? 1
                                                                                          : most_features);
    card.pictures.resize(std::min(card.pictures.size(), card.features.size()));
    return card;
}

} // namespace

Cards read_draft_cards(const Json& file) {
    Cards cards;
    for (const Field& field : Field(file)["cards"].items()) {
        Card card{field["deck"].choice<Deck>(deck_names)};
        std::ranges::transform(field["features"].items(), std::back_inserter(card.features),
                               [](const Field& feature) { return feature.text(longest_feature); });
        card.examples = Field::forgiving(field.json())["examples"].texts();
        card.pictures = read_pictures(field["pictures"]);
        cards.push_back(without_empty_second(std::move(card)));
    }
    return cards;
}

void drop_blank_cards(Json& file) {
    const auto has_empty_feature = [](const Json& card) {
        return std::ranges::any_of(Field(card)["features"].texts(), says_nothing);
    };
    if (Cards cards = read_draft_cards(file);
        std::erase_if(cards, is_blank) > 0 ||
        std::any_of(file["cards"].begin(), file["cards"].end(), has_empty_feature)) {
        file["cards"] = write_cards(cards);
    }
}

bool append_cards(Json& file, const Cards& cards) {
    Json& list = file["cards"];
    if (list.size() + cards.size() > most_cards) {
        return false;
    }
    for (Json& card : write_cards(cards)) {
        list.push_back(std::move(card));
    }
    return true;
}

bool is_unfinished(const Card& card) {
    return std::ranges::any_of(card.features, says_nothing);
}

void DeckDraft::open(const Json& file) {
    const Cards before = std::exchange(cards_, read_draft_cards(file));
    copies_.clear();
    duplicates_ = 0;
    for (const Card& card : cards_) {
        tally(card, 1);
    }
    const auto changed = std::ranges::mismatch(cards_, before, [](const Card& one, const Card& other) {
                             return std::tie(one.deck, one.features, one.examples, one.pictures) ==
                                    std::tie(other.deck, other.features, other.examples, other.pictures);
                         }).in1;
    chosen_ = changed == cards_.end() ? std::min(chosen_, std::max<std::size_t>(cards_.size(), 1) - 1)
                                      : static_cast<std::size_t>(changed - cards_.begin());
}

bool DeckDraft::has_blank() const {
    return card() != nullptr && is_blank(*card());
}

int DeckDraft::count_in(Deck deck) const {
    return soqquadro::count_in(cards_, deck) - (has_blank() && card()->deck == deck ? 1 : 0);
}

void DeckDraft::tally(const Card& card, int change) {
    if (!is_unfinished(card)) {
        int& copies = copies_[card.identity()];
        duplicates_ += std::max(copies, copies + change) > 1 ? change : 0;
        copies += change;
    }
}

bool DeckDraft::is_duplicate(const Card& card) const {
    const auto found = copies_.find(card.identity());
    return found != copies_.end() && found->second > 1;
}

std::optional<std::size_t> DeckDraft::first_unfinished() const {
    const auto found =
        std::ranges::find_if(cards_, [](const Card& card) { return is_unfinished(card) && !is_blank(card); });
    return found == cards_.end() ? std::nullopt : std::optional<std::size_t>(found - cards_.begin());
}

void DeckDraft::choose(std::size_t index) {
    if (has_blank() && index != chosen_) {
        cards_.erase(cards_.begin() + static_cast<std::ptrdiff_t>(chosen_));
        index -= index > chosen_ ? 1 : 0;
    }
    chosen_ = index;
}

void DeckDraft::add() {
    if (!has_blank()) {
        const Deck deck = cards_.empty() ? Deck::green : card()->deck;
        chosen_ = cards_.empty() ? 0 : chosen_ + 1;
        cards_.insert(cards_.begin() + static_cast<std::ptrdiff_t>(chosen_), {deck, {""}});
    }
}

DeckDraft::FileEdit DeckDraft::replace(Card card) {
    const bool was_in_file = !has_blank();
    card = without_empty_second(std::move(card));
    tally(cards_.at(chosen_), -1);
    tally(card, 1);
    cards_[chosen_] = card;
    if (!was_in_file && is_blank(card)) {
        return {};
    }
    return [was_in_file, at = chosen_, card = std::move(card)](Json& file) {
        Json& list = file["cards"];
        if (is_blank(card)) {
            list.erase(at);
        } else if (was_in_file) {
            list[at] = write_cards({card})[0];
        } else {
            list.insert(list.begin() + static_cast<std::ptrdiff_t>(at), write_cards({card})[0]);
        }
    };
}

DeckDraft::FileEdit DeckDraft::remove() {
    FileEdit edit = replace({});
    cards_.erase(cards_.begin() + static_cast<std::ptrdiff_t>(chosen_));
    chosen_ = std::min(chosen_, std::max<std::size_t>(cards_.size(), 1) - 1);
    return edit;
}

} // namespace parlour::soqquadro
