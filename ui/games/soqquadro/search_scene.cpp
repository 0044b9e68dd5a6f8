#include "ui/games/soqquadro/search_scene.hpp"

namespace parlour::ui::soqquadro {

void SearchScene::make_panels(std::vector<rules::SeatId> seats) {
    // Each lies about where its keys lie on the keyboard, as far as the window's shape allows.
    std::ranges::sort(seats, {}, [this](rules::SeatId seat) { return context().keys.cluster_of(seat); });
    const std::size_t count = seats.size();
    std::vector<Box> cells;
    panels_.clear();
    for (const rules::SeatId seat : seats) {
        panels_[seat] = new SeatPanel(context(), seat, count < 3);
        cells.push_back(Box(panels_[seat]).at_most(900));
    }
    replace(by_width(grid(cells, count == 4 ? 2 : std::min<std::size_t>(count, 3)),
                     grid(cells, count > 3 ? 2 : 1)));
}

void SearchScene::present(const TableView& view) {
    std::vector<rules::SeatId> playing;
    for (rules::SeatId seat = 0; seat < view.seats.size(); ++seat) {
        if (!view.seats[seat].left) {
            playing.push_back(seat);
        }
    }
    if (std::exchange(made_for_, playing) != playing) {
        make_panels(playing);
    }
    for (const auto& [seat, panel] : panels_) {
        panel->present(view);
    }
}

void SearchScene::object(rules::SeatId seat, const QString& why) {
    if (panels_.contains(seat)) {
        panels_[seat]->object(why);
    }
}

} // namespace parlour::ui::soqquadro
