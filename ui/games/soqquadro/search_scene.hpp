#pragma once

#include "ui/games/soqquadro/seat_panel.hpp"

namespace parlour::ui::soqquadro {

/// The search: a panel for each seat.
class SearchScene : public Scene {
public:
    SearchScene(const SceneContext& context, std::size_t seats);

    void present(const TableView& view) override;
    void object(rules::SeatId seat, const QString& why) { panels_.at(seat)->object(why); }

private:
    std::vector<SeatPanel*> panels_;
};

} // namespace parlour::ui::soqquadro
