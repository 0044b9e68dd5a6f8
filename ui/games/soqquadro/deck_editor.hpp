#pragma once

#include "games/soqquadro/deck_draft.hpp"
#include "ui/games/soqquadro/card_face.hpp"
#include "ui/kit/text_field.hpp"
#include "ui/workshop/tools.hpp"

namespace parlour::ui::soqquadro {

/// A deck's cards a page at a time, and the chosen one with its preview.
class DeckEditor : public Editor {
    Q_OBJECT
public:
    explicit DeckEditor(PartyScreen& screen);

    Box subject() override;
    Box controls() override;
    void present(const Json& file) override;
    QString flaw() const override;
    bool take_dropped(const QString& path) override;
    bool take_list(const BroughtList& list) override;

private:
    /// Changes the chosen card. Changes in a row with the same `run` are undone as one.
    void edit(const std::function<void(rules::Card&)>& change, const QString& run = {});
    void add_card();
    void remove_card();
    void pick_picture(std::size_t feature);
    void set_picture(const QString& picture);
    void take_picture_file(const QString& path);
    Item* make_line(std::size_t index);
    void show_list();
    void show_fields();

    PartyScreen& screen_;
    rules::DeckDraft draft_;
    /// The feature that was last typed in or asked about, and so gets the next picture.
    std::size_t pictured_ = 0;
    std::array<Label*, 3> counts_{};
    Label* warnings_;
    Pager* list_;
    Label* empty_;
    CardFace* preview_ = new CardFace;
    Choice* deck_;
    std::array<TextField*, 2> features_{};
    std::array<Button*, 2> pictures_{};
    TextField* examples_;
    Item* side_ = nullptr;
};

} // namespace parlour::ui::soqquadro
