#pragma once

#include "ui/games/soqquadro/seat_panel.hpp"

namespace parlour::ui::soqquadro {

/// The search: a panel for each seat that is playing.
class SearchScene : public Scene {
public:
    using Scene::Scene;

    void present(const TableView& view) override;
    void object(rules::SeatId seat, const QString& why);

private:
    void make_panels(std::vector<rules::SeatId> seats);

    std::vector<rules::SeatId> made_for_;
    std::map<rules::SeatId, SeatPanel*> panels_;
};

} // namespace parlour::ui::soqquadro
