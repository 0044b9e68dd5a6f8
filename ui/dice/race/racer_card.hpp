#pragma once

#include "ui/dice/race/race_words.hpp"

#include <optional>

namespace parlour::ui {

/// A racer as the room sees them: who, how they stand, and what they last chose. A large card has their board
/// too.
class RacerCard : public Item {
    Q_OBJECT

public:
    explicit RacerCard(QGraphicsItem* wall) : Item(wall, {}) { keep_quiet(); }

    QString caption() const override;
    void present(const SoloGame& game, const dice::RaceView& view, std::size_t seat);

protected:
    void draw(QPainter& painter) const override;

private:
    struct Face {
        QString name;
        /// Of the seat's first guest.
        std::optional<int> avatar;
        bool robot = false;
        QString standing;
        /// What they chose and what came of it, or whether they are awaited.
        QString remark;
        QColor remark_colour;
        qreal share = 0;
        bool peril = false;
        int tokens = 0;
        dice::Result result = dice::Result::playing;
        /// 0 before the first heat has ended.
        int place = 0;
        /// Tells one state of the board from the next.
        std::pair<int, std::size_t> moment;

        bool operator==(const Face&) const = default;
    };

    /// The whole race's result takes the place of its last heat's.
    static void show_race_result(Face& face, const dice::RaceView& view, const dice::RaceView::Racer& racer);

    Face face_;
    Artist board_;
};

} // namespace parlour::ui
