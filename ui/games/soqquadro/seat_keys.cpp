#include "ui/games/soqquadro/seat_keys.hpp"

#include "ui/games/soqquadro/words.hpp"
#include "ui/input/keyboard.hpp"

namespace parlour::ui::soqquadro {

std::vector<KeyCluster> SeatKeys::usual() {
    std::vector<KeyCluster> clusters;
    for (const char* places : {"123QWE", "567TYU", "890IOP", "ASDZXC", "FGHVBN", "JKLM,."}) {
        clusters.push_back(
            {QObject::tr("Seat %1 of 6").arg(clusters.size() + 1),
             places,
             {name_of(rules::Deck::green), name_of(rules::Deck::yellow), name_of(rules::Deck::red),
              QObject::tr("Found"), QObject::tr("Discard"), QObject::tr("Oops")}});
    }
    return clusters;
}

SeatKeys::SeatKeys(std::size_t seats, const KeyMap& map) {
    const std::vector<KeyCluster> all = usual();
    constexpr std::array<std::string_view, 6> order_by_count{"021354", "021354", "012354",
                                                             "023514", "012354", "012345"};
    order_ = order_by_count.at(seats - 1);
    for (rules::SeatId seat = 0; seat < order_.size(); ++seat) {
        clusters_.push_back(map.moved(all.at(cluster_of(seat)).places));
    }
}

QString SeatKeys::legend(Press press) const {
    return keyboard::legend_at(place(press));
}

} // namespace parlour::ui::soqquadro
