#pragma once

#include "ui/kit/pager.hpp"
#include "ui/party/parts.hpp"
#include "ui/party/party_screen.hpp"

namespace parlour::ui {

struct Rule {
    Artist picture;
    QString heading;
    QString text;
    /// Other words for a printed game, if it needs them. If they are empty, the rule is left out.
    std::optional<QString> on_paper;
};

/// A chapter of a rulebook.
struct RulePage {
    QString title;
    QString lead;
    std::vector<Rule> rules;
};

/// The page on what a game's own rules leave open.
RulePage rulings_page(std::vector<Rule> rules);
/// The picture for a rule about a key.
Artist key_picture(int key);

class RulebookSheet : public Sheet {
    Q_OBJECT

public:
    RulebookSheet(Screen& screen, Rulebook book, const Callback& demonstrate = {});

    bool take_key(const QKeyEvent& event) override;

private:
    const RulePage& chapter() const { return book_[chapter_]; }
    qreal rule_height(qreal width) const;
    Item* make_rule(std::size_t index) const;
    bool is_at_end() const { return chapter_ + 1 == book_.size() && !rules_->has_page(1); }
    void turn(int direction);
    void open_chapter(std::size_t number);

    Rulebook book_;
    std::size_t chapter_ = 0;
    Label* lead_;
    Pager* rules_;
};

} // namespace parlour::ui
