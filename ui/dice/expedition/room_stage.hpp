#pragma once

#include "ui/dice/expedition/site_picker.hpp"
#include "ui/dice/ways.hpp"

namespace parlour::ui {

/// An expedition's room round its board: the floor, the room's rule and lesson, and the placing of charms.
class RoomStage : public WayStage {
    Q_OBJECT

public:
    RoomStage(PartyScreen& screen, const SoloGame& game, SoloBoard* board);

    void present(const dice::SoloView& view) override;
    Offers offers() const override;
    bool take_key(int key) override;
    Box ending(const dice::SoloView& view) override;

private:
    void place_on(int square) const;

    PartyScreen& screen_;
    const SoloGame& game_;
    host::Watch<dice::SoloTable> table_;
    SoloBoard* board_;
    Drawing* floor_ = new Drawing;
    Label* rule_ = new Label({}, {21, theme::ink, true});
    Label* lesson_ = new Label({}, {20, theme::blue.darker(120)});
    SitePicker* picker_;
    int room_ = 0;
    bool placing_ = false;
};

} // namespace parlour::ui
