#pragma once

#include "games/soqquadro/cards.hpp"

namespace parlour::soqquadro {

/// Cards in the making, whose features may still be empty. Throws a Fault for any other fault.
Cards read_draft_cards(const Json& file);
void drop_blank_cards(Json& file);

/// Says whether the deck had room for them all. If not, it is as it was.
bool append_cards(Json& file, const Cards& cards);
bool is_unfinished(const Card& card);

/// A deck in an editor. An edit costs the same however large it is, and comes with the change to its file. A
/// card with nothing on it is in the list only while it is the chosen one, and is never in the file.
class DeckDraft {
public:
    using FileEdit = std::function<void(Json& file)>;

    /// Takes the file's cards, and chooses the first that differs.
    void open(const Json& file);

    const Cards& cards() const { return cards_; }
    std::size_t chosen() const { return chosen_; }
    /// Null if there are no cards.
    const Card* card() const { return cards_.empty() ? nullptr : &cards_[chosen_]; }
    /// Without a blank one.
    std::size_t count() const { return cards_.size() - (has_blank() ? 1 : 0); }
    int count_in(Deck deck) const;
    bool is_duplicate(const Card& card) const;
    int duplicates() const { return duplicates_; }
    std::optional<std::size_t> first_unfinished() const;

    void choose(std::size_t index);
    /// A blank card after the chosen one, unless that is blank.
    void add();
    /// These give nothing if the file stays as it is.
    FileEdit replace(Card card);
    FileEdit remove();

private:
    bool has_blank() const;
    void tally(const Card& card, int change);

    Cards cards_;
    std::size_t chosen_ = 0;
    /// How many cards ask for each thing.
    std::unordered_map<std::string, int> copies_;
    int duplicates_ = 0;
};

} // namespace parlour::soqquadro
