#pragma once

#include "ui/table/sheet.hpp"
#include <optional>

namespace parlour::ui {

struct Rule {
    Artist picture;
    QString heading;
    QString text;
    /// Other words for a printed game, if it needs them. If they are empty, the rule is left out.
    std::optional<QString> on_paper;
};

/// One screen of a rulebook: up to eight rules.
struct RulePage {
    QString title;
    QString lead;
    std::vector<Rule> rules;
};

using Rulebook = std::vector<RulePage>;

/// The picture for a rule about a key.
Artist key_picture(int key);

class RulebookSheet : public Sheet {
    Q_OBJECT

public:
    RulebookSheet(Screen& screen, Rulebook book);

    bool take_key(const QKeyEvent& event) override;

private:
    void turn_to(int page_number);

    Rulebook book_;
    int page_number_ = 0;
    Group* contents_;
    Button* back_;
    Button* next_;
};

} // namespace parlour::ui
