#pragma once

#include "ui/games/xob/board.hpp"
#include "ui/table/game_listing.hpp"
#include "ui/table/solo/solo_game_of.hpp"

namespace parlour::ui::xob {

/// Xob, for the solo screen.
class Table : public SoloGameOf<rules::Game> {
public:
    static GameListing listing();

    std::unique_ptr<SoloGame> another() const override { return std::make_unique<Table>(); }
    void lay_out(QGraphicsItem* parent, Settings& settings, Callback rearranged) override;
    QPointF board_centre() const override { return board_area.topLeft() + cube_centre; }
    void show() override;
    void animate(Motion& motion) override { board_->animate(last_events(), standing().tray.dice, motion); }
    bool take_key(int key) override;

    DiceLook dice_look() const override { return xob::dice_look(setup().cube.face_size()); }
    QString opening() const override;
    QString throw_label() const override;
    Scoreline scoreline() const override;
    Ending ending() const override;
    std::vector<Option> options() const override;
    std::vector<TourStage> stages() const override;

protected:
    QString tell(const Events& events) const override;
    QString foretell(const Preview& preview) const override;

private:
    Board* board_ = nullptr;
    Settings* settings_ = nullptr;
};

} // namespace parlour::ui::xob
