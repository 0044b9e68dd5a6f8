#pragma once

#include "games/soqquadro/card_list.hpp"
#include "ui/games/soqquadro/look.hpp"
#include "ui/kit/pager.hpp"
#include "ui/workshop/tools.hpp"

namespace parlour::ui::soqquadro {

/// Somebody's list as cards, before they are kept. The host can say which column is what, pick the encoding,
/// and strike cards out.
class ListSheet : public PartySheet {
    Q_OBJECT
public:
    using Adder = std::function<void(const rules::Cards&)>;

    /// Opens one, or throws a Fault. With an adder the cards go to that, and otherwise into the workshop and
    /// a game.
    static void open_on(PartyScreen& screen, const BroughtList& brought, const Adder& add = {});

    ListSheet(PartyScreen& screen, BroughtList brought, rules::CardList list, Adder add);

private:
    Box encoding_choice();
    Box deck_choice();
    Item* column_choice(std::size_t index);
    Item* card_cell(std::size_t index);
    void show_columns();
    void read_cards();
    void show_tally();
    void show_all_notes();
    rules::Cards kept_cards() const;
    /// With the cards that the chosen deck has already.
    std::size_t cards_in_all() const;
    QString name_for_untitled() const;
    /// Gives nothing, and says why, if the deck has no room.
    std::optional<WorkshopFile> keep();
    void play();
    void edit();

    BroughtList brought_;
    rules::CardList list_;
    Adder add_;
    /// The host's own that the cards may be added to. The first stands for a new one.
    std::vector<WorkshopFile> decks_{{}};
    std::size_t deck_ = 0;
    std::vector<std::size_t> shown_columns_;
    rules::Cards cards_;
    std::set<std::size_t> struck_out_;
    QStringList notes_;

    Pager* columns_;
    Pager* faces_;
    Label* first_notes_ = new Label({}, {20, theme::red, false, left});
    Button* all_notes_;
    Button* edit_ = nullptr;
    Label* tally_;
    Button* main_ = nullptr;
};

} // namespace parlour::ui::soqquadro
