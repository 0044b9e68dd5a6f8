#pragma once

#include "party/party.hpp"

#include <QStringList>

namespace parlour::ui {

/// A seat's usual keys, as places (see keyboard.hpp), and what each does.
struct KeyCluster {
    QString seat;
    std::string places;
    QStringList meanings;
};

/// Where the host has moved a game's seat keys. Keys only ever trade places, so no two meanings share one.
class KeyMap {
public:
    KeyMap(party::Party& party, std::string_view game);

    std::string moved(std::string_view usual_places) const;
    void move(char usual_place, char place);
    void reset();

private:
    void remember() const;

    party::Party& party_;
    std::string game_;
    /// For each of keyboard::all_places(), where it is now.
    std::string places_;
};

} // namespace parlour::ui
