#pragma once

#include "ui/games/soqquadro/scene.hpp"

namespace parlour::ui::soqquadro {

/// The audit's step of the moment.
class AuditScene : public Scene {
    Q_OBJECT

public:
    explicit AuditScene(const SceneContext& context);

    void present(const TableView& view) override;

private:
    Box opening(const TableView& view) const;
    static Box seat_heading(const TableView& view);
    static Box tally(const rules::SeatView& seat);
    static Box discards(const rules::SeatView& seat);
    Box match(const TableView& view);

    Panel* step_ = new Panel;
};

} // namespace parlour::ui::soqquadro
