#pragma once

#include "ui/games/soqquadro/card_face.hpp"
#include "ui/kit/choice.hpp"
#include "ui/kit/pager.hpp"
#include "ui/kit/text_field.hpp"
#include "ui/workshop/tools.hpp"

namespace parlour::ui::soqquadro {

/// Cards in the making, whose features may still be empty. Throws a Fault for any other fault.
rules::Cards read_draft_cards(const Json& file);

/// A deck's cards a page at a time, and the chosen one with its preview.
class DeckEditor : public Editor {
    Q_OBJECT
public:
    DeckEditor(Screen& screen, Changed changed);

    Box subject() override;
    Box controls() override;
    void present(const Json& file) override;
    QString flaw() const override;

private:
    void choose(std::size_t card);
    void add_card();
    void remove_card();
    void set_deck(rules::Deck deck);
    void edited(const QString& run = {});
    Item* make_line(std::size_t index);
    void show_list();
    void show_fields();
    std::optional<std::size_t> first_unfinished() const;

    Screen& screen_;
    Changed changed_;
    rules::Cards cards_;
    std::size_t chosen_ = 0;
    /// How many cards ask for each thing.
    std::map<std::string, int> copies_;
    std::array<Label*, 3> counts_{};
    Label* warnings_;
    Pager* list_;
    Label* empty_;
    CardFace* preview_ = new CardFace;
    Choice* deck_;
    std::array<TextField*, 2> features_{};
    Item* side_ = nullptr;
};

} // namespace parlour::ui::soqquadro
