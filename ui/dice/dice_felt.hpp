#pragma once

#include "dice/rules/dice.hpp"
#include "ui/dice/dice_hand.hpp"
#include "ui/dice/die_item.hpp"
#include "ui/kit/motion.hpp"

namespace parlour::ui {

using DiceLook = std::array<DieLook, 2>;

/// The felt across which two dice are thrown, by a key or by hand.
class DiceFelt : public Item {
    Q_OBJECT

public:
    /// A bowl is round, and its rim is the board's. A tray has its own.
    enum Shape : std::uint8_t { bowl, tray };
    /// What a hand may do with the dice.
    enum class Use : std::uint8_t { none, roll, decide };

    explicit DiceFelt(Shape shape);

    /// Also lays the dice side by side, as at the start of a round.
    void set_look(const DiceLook& look);
    void present(const dice::Tray& tray, Use use);
    void set_names(const std::array<QString, 2>& names);
    /// Queues what an action does to the dice, which end up as in `tray`. Real dice are only turned over.
    void animate(const dice::Action& action, const dice::Tray& tray, bool real, Motion& motion);
    /// The same for the swaps and tricks of a plan.
    void turn_to(dice::Dice dice, Motion& motion);
    /// Where a die is, in the scene.
    QPointF place_of(std::size_t die) const;

    void arrange() override;

Q_SIGNALS:
    /// A hand is about to take a die, so whatever is moving has to finish.
    void touched();
    void chosen(const parlour::dice::Action& action);
    /// The pointer is on a die that a click would reroll, or no longer is.
    void pointed(std::optional<std::size_t> die);

protected:
    void draw(QPainter& painter) const override;

private:
    qreal unit() const;
    DiceArena arena() const;
    QVector2D to_units(QPointF point) const { return QVector2D((point - box().center()) / unit()); }
    DiceThrow::Poses shown() const { return {dice_[0]->pose(), dice_[1]->pose()}; }
    void show_poses(const DiceThrow::Poses& poses);
    void line_up();

    void rest();
    void place_names();
    void hide_names();

    void toss(std::array<bool, 2> thrown, dice::Dice dice, Motion& motion);
    void turn_over(std::array<bool, 2> lifted, dice::Dice dice, Motion& motion);

    void drag(QPointF point, quint64 milliseconds);
    void release(QPointF point, quint64 milliseconds);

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
