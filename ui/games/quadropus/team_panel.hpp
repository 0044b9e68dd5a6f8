#pragma once

#include "ui/games/quadropus/presenter.hpp"

namespace parlour::ui::quadropus {

/// What a team can press now. When choices are secret it looks the same whatever was chosen.
class TeamPanel : public Panel {
    Q_OBJECT
public:
    TeamPanel(PartyScreen& screen, Team team);
    /// A team that does not use the keyboard is shown no keys, though they still work.
    void present(const TableView& view, bool has_keys);

private:
    Box progress(const TableView& view) const;
    Box symbols(const TableView& view);
    Box swap_step(const TableView& view);

    PartyScreen& screen_;
    Team team_;
};

} // namespace parlour::ui::quadropus
