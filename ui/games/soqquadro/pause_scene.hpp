#pragma once

#include "ui/games/soqquadro/scene.hpp"

namespace parlour::ui::soqquadro {

/// The pause, and the moment before a party night's game: who has which pawn, and what is off limits.
class PauseScene : public Scene {
    Q_OBJECT

public:
    /// `others` are the buttons under the one that carries on.
    PauseScene(const SceneContext& context, std::vector<Box> others);

    void present(const TableView& view) override;
    /// Says why a key did nothing.
    void object(const QString& why) { remark_->set_text(why); }

private:
    Box seat_card(const TableView& view, const rules::SeatView& seat, rules::SeatId id) const;

    Label* headline_;
    Label* remark_;
    Panel* seats_ = new Panel;
};

} // namespace parlour::ui::soqquadro
