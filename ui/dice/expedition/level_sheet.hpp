#pragma once

#include "ui/dice/expedition/expedition_words.hpp"
#include "ui/party/guest_chip.hpp"

namespace parlour::ui {

/// Where an expedition is begun or taken up, with the player's records.
class LevelSheet : public PartySheet {
    Q_OBJECT

public:
    LevelSheet(PartyScreen& screen, const SoloGame& game);

private:
    void present();

    const SoloGame& game_;
    GuestChip* player_;
    Panel* body_ = new Panel;
    Button* main_;
    Callback default_;
};

} // namespace parlour::ui
