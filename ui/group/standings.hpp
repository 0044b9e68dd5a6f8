#pragma once

#include "ui/group/group_game.hpp"
#include "ui/party/party_screen.hpp"

namespace parlour::ui::group {

/// Every guest's picture, name and score, always in the order of the seats.
class Standings : public Panel {
public:
    explicit Standings(PartyScreen& screen) : screen_(screen) {}

    void present(const rules::View& view, const GroupGame& game);
    /// In the scene.
    QPointF place_of(std::size_t seat) const;

private:
    class Chip;

    PartyScreen& screen_;
    std::vector<Chip*> chips_;
};

} // namespace parlour::ui::group
