#pragma once

#include "ui/games/quadropus/presenter.hpp"

namespace parlour::ui::quadropus {

/// What a team can press now. When choices are secret it looks the same whatever was chosen.
class TeamPanel : public Panel {
    Q_OBJECT
public:
    TeamPanel(PartyScreen& screen, Team team);
    /// A team that does not use the keyboard is shown no keys, though they still work.
    /// With `seat_on_keys`, only that seat's guests use them.
    void present(const TableView& view, bool has_keys, std::optional<std::size_t> seat_on_keys);

private:
    Box progress(const TableView& view) const;
    QString question(const TableView& view, std::optional<std::size_t> seat) const;
    Box symbols(const QString& question);
    Box swap_step(const TableView& view);

    PartyScreen& screen_;
    Team team_;
};

} // namespace parlour::ui::quadropus
