#pragma once

#include "engine/solo/dice.hpp"
#include "ui/kit/motion.hpp"
#include "ui/solo/dice_hand.hpp"
#include "ui/solo/die_item.hpp"

#include <array>
#include <cstdint>
#include <optional>

namespace parlour::ui {

using DiceLook = std::array<DieLook, 2>;

/// The felt across which two dice are thrown, by a key or by hand.
class DiceTable : public Item {
    Q_OBJECT

public:
    /// A bowl is round, and its rim is the board's. A tray has its own.
    enum Shape : std::uint8_t { bowl, tray };
    /// What a hand may do with the dice.
    enum class Use : std::uint8_t { none, roll, decide };

    explicit DiceTable(Shape shape);

    /// Also lays the dice side by side, as at the start of a round.
    void set_look(const DiceLook& look);
    void present(const solo::Tray& tray, Use use);
    /// Queues what an action does to the dice, which end up showing `dice`. Real dice are only turned over.
    void animate(const solo::Action& action, solo::Dice dice, bool real, Motion& motion);
    /// Where a die is, in the scene.
    QPointF place_of(std::size_t die) const;

    void arrange() override;

Q_SIGNALS:
    /// A hand is about to take a die, so whatever is moving has to finish.
    void touched();
    void chosen(const parlour::solo::Action& action);

protected:
    void draw(QPainter& painter) const override;

private:
    qreal unit() const;
    DiceArena arena() const;
    QVector2D to_units(QPointF point) const { return QVector2D((point - box().center()) / unit()); }
    DiceThrow::Poses shown() const { return {dice_[0]->pose(), dice_[1]->pose()}; }
    void show_poses(const DiceThrow::Poses& poses);
    void lay_side_by_side();
    void rest();
    void place_names();
    void hide_names();

    void toss(std::array<bool, 2> thrown, solo::Dice dice, Motion& motion);
    void turn_over(solo::Dice dice, Motion& motion);

    void drag(QPointF point);
    void release(QPointF point);

    Shape shape_;
    Use use_ = Use::none;
    std::array<DieItem*, 2> dice_{};
    std::array<Drawing*, 2> names_{};
    /// Where the dice lie when nothing moves them.
    DiceThrow::Poses lying_;
    DiceArena laid_in_;
    std::optional<DiceHand> hand_;
    /// The velocity of the hand that has just let go.
    std::optional<QVector2D> flick_;
    /// For the path alone. The values come from the round's seed.
    Random random_;
};

} // namespace parlour::ui
