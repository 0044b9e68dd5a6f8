#pragma once

#include "ui/games/soqquadro/house.hpp"
#include "ui/table/sheet.hpp"

namespace parlour::ui::soqquadro {

/// A set of cards, page by page, to strike out or bring back.
class CardsSheet : public Sheet {
    Q_OBJECT

public:
    CardsSheet(Screen& screen, House& house, rules::Cards cards, Callback changed);

private:
    void turn_to(std::size_t page_number);
    void count_banned();

    House& house_;
    rules::Cards cards_;
    Callback changed_;
    std::size_t page_number_ = 0;
    Group* grid_;
    Label* tally_;
};

} // namespace parlour::ui::soqquadro
