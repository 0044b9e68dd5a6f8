#pragma once

#include "engine/statistics.hpp"
#include "ui/table/sheet.hpp"

namespace parlour::ui {

/// Tonight's leaderboard, and beside it one guest's record in every game.
class StatisticsSheet : public Sheet {
    Q_OBJECT

public:
    explicit StatisticsSheet(Screen& screen);

private:
    void add_tonight(const std::vector<Statistics::Score>& scores);
    void show_guest(const std::string& name);

    Group* record_;
};

} // namespace parlour::ui
