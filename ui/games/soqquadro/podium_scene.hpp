#pragma once

#include "ui/games/soqquadro/scene.hpp"
#include "ui/kit/confetti.hpp"
#include "ui/kit/flurry_guard.hpp"

namespace parlour::ui::soqquadro {

/// The result, and the way to another game.
class PodiumScene : public Scene {
    Q_OBJECT

public:
    PodiumScene(const SceneContext& context, Callback go_on);

    void present(const TableView& view) override;

private:
    static Box steps(const TableView& view);

    Panel* result_ = new Panel;
    Label* seed_;
    Confetti* confetti_ = new Confetti;
    Button* go_on_;
    FlurryGuard guard_;
    bool celebrated_ = false;
};

} // namespace parlour::ui::soqquadro
