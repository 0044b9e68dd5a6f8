#pragma once

#include "ui/kit/sheet.hpp"
#include "ui/party/game_listing.hpp"

namespace parlour::ui {

/// Changes a game's seat keys: pick one, then press the key that is to take its place.
class KeysSheet : public Sheet {
    Q_OBJECT
public:
    KeysSheet(PartyScreen& screen, const GameListing& game);

    bool take_key(const QKeyEvent& event) override;

private:
    void present();

    KeyMap map_;
    std::vector<std::pair<char, Button*>> keys_;
    /// The usual place of the key that is being changed, or 0.
    char asked_ = 0;
    Label* advice_;
};

} // namespace parlour::ui
