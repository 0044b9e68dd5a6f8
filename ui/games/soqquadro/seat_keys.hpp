#pragma once

#include "ui/games/soqquadro/look.hpp"

#include "ui/party/key_map.hpp"

namespace parlour::ui::soqquadro {

/// Each seat's keys lie on the keyboard about where its panel lies on the screen.
class SeatKeys {
public:
    /// `seats` began the game. Latecomers get the keys that are left, so that nobody's change.
    SeatKeys(std::size_t seats, const KeyMap& map);

    /// All six seats' usual keys.
    static std::vector<KeyCluster> usual();

    /// A place as in keyboard.hpp.
    char place(Press press) const { return clusters_[press.seat][static_cast<std::size_t>(press.key)]; }
    QString legend(Press press) const;
    /// Which of usual() a seat has.
    std::size_t cluster_of(rules::SeatId seat) const {
        return static_cast<std::size_t>(order_.at(seat) - '0');
    }

private:
    std::string_view order_;
    std::vector<std::string> clusters_;
};

} // namespace parlour::ui::soqquadro
