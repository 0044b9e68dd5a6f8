#pragma once

#include "ui/games/soqquadro/scene.hpp"
#include "ui/kit/confetti.hpp"

namespace parlour::ui::soqquadro {

/// The result, and the way to another game.
class PodiumScene : public Scene {
    Q_OBJECT

public:
    explicit PodiumScene(const SceneContext& context);

    void present(const TableView& view) override;

private:
    Box steps(const TableView& view) const;

    Panel* result_ = new Panel;
    Confetti* confetti_ = new Confetti;

    bool celebrated_ = false;
};

} // namespace parlour::ui::soqquadro
