#pragma once

#include "dice/solver/review.hpp"
#include "ui/kit/control.hpp"

namespace parlour::ui {

/// A round's outlook step by step. What a decision cost is drawn in red, and the costliest is ringed.
class OddsGraph : public Control {
    Q_OBJECT

public:
    using Chosen = std::function<void(std::size_t step)>;

    OddsGraph(dice::Goal goal, const dice::History& history, const dice::Review& review, Chosen chosen);

    QString caption() const override { return tr("The odds, step by step"); }
    void choose(std::size_t step);
    bool step(int direction) override;
    void activate() override { step(1); }

protected:
    void draw(QPainter& painter) const override;
    void clicked(QPointF at) override;

private:
    QRectF plot() const { return box().adjusted(108 * text_scale(), 22, -24, -44); }
    QPointF point(std::size_t step, double outlook) const;
    QPointF point(std::size_t step) const { return point(step, review_.steps[step].outlook); }
    void draw_axes(QPainter& painter) const;

    dice::Goal goal_;
    const dice::History& history_;
    const dice::Review& review_;
    Chosen chosen_;
    double lowest_ = 0;
    double highest_ = 1;
    std::size_t step_ = 0;
};

} // namespace parlour::ui
