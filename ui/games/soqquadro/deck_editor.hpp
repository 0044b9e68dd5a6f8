#pragma once

#include "ui/games/soqquadro/card_face.hpp"
#include "ui/table/button.hpp"
#include "ui/table/craft.hpp"

namespace parlour::ui::soqquadro {

/// Cards in the making, whose features may still be empty. Throws a Fault for any other fault.
rules::Cards read_draft_cards(const Json& file);

/// A deck's cards a page at a time, and the chosen one with its preview.
class DeckEditor : public Editor {
    Q_OBJECT
public:
    DeckEditor(Screen& screen, Changed changed);

    void present(const Json& file) override;
    QString flaw() const override;

private:
    void choose(std::size_t card);
    void add_card();
    void remove_card();
    void set_deck(rules::Deck deck);
    void edited(const QString& run = {});
    void show_list();
    void show_fields();
    std::optional<std::size_t> first_unfinished() const;

    Screen& screen_;
    Changed changed_;
    rules::Cards cards_;
    std::size_t chosen_ = 0;
    Item* sheet_;
    Item* side_;
    Group* list_;
    Group* fields_;
    CardFace* preview_;
    Control* first_field_ = nullptr;
    Button* remove_;
};

} // namespace parlour::ui::soqquadro
