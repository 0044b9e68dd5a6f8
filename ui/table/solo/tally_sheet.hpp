#pragma once

#include "ui/table/sheet.hpp"
#include "ui/table/solo/solo_game.hpp"

namespace parlour::ui {

/// Every die thrown, in this round and in all finished ones, for the guest who says that they are rigged.
class TallySheet : public Sheet {
    Q_OBJECT

public:
    TallySheet(Screen& screen, const SoloGame& game);

private:
    void add_chart(const QRectF& place, const QString& title, const DieLook& die,
                   const std::vector<int>& counts);
};

} // namespace parlour::ui
