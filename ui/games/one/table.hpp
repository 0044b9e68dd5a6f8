#pragma once

#include "ui/games/one/board.hpp"
#include "ui/games/one/craft.hpp"
#include "ui/table/game_listing.hpp"
#include "ui/table/solo/solo_game_of.hpp"

namespace parlour::ui::one {

/// ONE, for the solo screen.
class Table : public SoloGameOf<rules::Game> {
public:
    static GameListing listing();

    std::unique_ptr<SoloGame> another() const override { return std::make_unique<Table>(); }
    void lay_out(QGraphicsItem* parent, Settings& settings, Callback rearranged) override;
    Json start_on(const Json& board) const override { return setup_on(board); }
    void show() override;
    void animate(Motion& motion) override { board_->animate(last_events(), motion); }
    bool take_key(int key) override;

    DiceLook dice_look() const override;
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
    bool placing() const { return round().actions().empty() && !fixed(); }
    /// Moves a piece's start, if the rules allow it there.
    bool start_on(int Setup::* piece, int square);
    void drop(int Setup::* piece, int square);

    Board* board_ = nullptr;
    Callback rearranged_;
    /// Why the last drop was refused.
    QString objection_;
};

} // namespace parlour::ui::one
