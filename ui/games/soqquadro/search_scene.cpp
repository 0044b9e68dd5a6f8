#include "ui/games/soqquadro/search_scene.hpp"

namespace parlour::ui::soqquadro {

SearchScene::SearchScene(const SceneContext& context, std::size_t seats) : Scene(context) {
    std::vector<Box> cells;
    cells.reserve(seats);
    for (rules::SeatId seat = 0; seat < seats; ++seat) {
        cells.push_back(Box(panels_.emplace_back(new SeatPanel(context, seat, seats < 3))).at_most(900));
    }
    // Each lies about where its keys lie on the keyboard, as far as the window's shape allows.
    lay(by_width(grid(cells, seats == 4 ? 2 : std::min<std::size_t>(seats, 3)),
                 grid(cells, seats > 3 ? 2 : 1)));
}

void SearchScene::present(const TableView& view) {
    for (SeatPanel* panel : panels_) {
        panel->present(view);
    }
}

} // namespace parlour::ui::soqquadro
