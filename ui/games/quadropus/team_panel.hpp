#pragma once

#include "ui/games/quadropus/presenter.hpp"

namespace parlour::ui::quadropus {

/// What a team can press now. When choices are secret it looks the same whatever was chosen.
class TeamPanel : public Panel {
    Q_OBJECT
public:
    TeamPanel(PartyScreen& screen, Team team);
    void present(const TableView& view);

private:
    Box symbols(const TableView& view);
    Box swap_step(const TableView& view);

    PartyScreen& screen_;
    Team team_;
};

} // namespace parlour::ui::quadropus
