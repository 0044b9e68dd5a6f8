#pragma once

#include "ui/table/solo/solo_game.hpp"

namespace parlour::ui {

/// Every throw of the round, a page at a time, opening on the latest.
class LogSheet : public Sheet {
    Q_OBJECT

public:
    LogSheet(Screen& screen, const SoloGame& game);

protected:
    void wheelEvent(QGraphicsSceneWheelEvent* event) override;

private:
    void scroll(int lines);

    std::vector<LogLine> lines_;
    DiceLook look_;
    int first_;
    Group* rows_;
    Button* earlier_;
    Button* later_;
};

} // namespace parlour::ui
