#pragma once

#include "games/soqquadro/state.hpp"

#include "ui/table/key_map.hpp"
#include <QString>

namespace parlour::ui::soqquadro {

/// A seat's six keys: the three decks, and under them the other three.
enum class Command : std::uint8_t { green, yellow, red, found, discard, oops };

struct SeatPress {
    parlour::soqquadro::SeatId seat;
    Command command;
};

/// Each seat's keys lie on the keyboard about where its panel lies on the screen.
class SeatKeys {
public:
    SeatKeys(std::size_t seats, const KeyMap& map);

    /// All six seats' usual keys.
    static std::vector<KeyCluster> usual();

    /// A place as in keyboard.hpp.
    char place(SeatPress press) const {
        return clusters_[press.seat][static_cast<std::size_t>(press.command)];
    }
    QString legend(SeatPress press) const;
    std::optional<SeatPress> at(char place) const;

private:
    std::vector<std::string> clusters_;
};

} // namespace parlour::ui::soqquadro
