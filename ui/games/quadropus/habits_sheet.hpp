#pragma once

#include "games/quadropus/habits.hpp"
#include "ui/games/quadropus/names.hpp"
#include "ui/kit/sheet.hpp"

namespace parlour::ui::quadropus {

/// After a match: what each team kept showing, and what would have beaten it.
class HabitsSheet : public Sheet {
    Q_OBJECT
public:
    HabitsSheet(Screen& screen, const TableView& view);

private:
    static Box team_habits(Team team, const rules::Habits& habits);
};

} // namespace parlour::ui::quadropus
