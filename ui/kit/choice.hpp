#pragma once

#include "ui/kit/control.hpp"

namespace parlour::ui {

/// A question on card stock, and its answer between two arrows.
class Choice : public Control {
    Q_OBJECT

public:
    using Changed = std::function<void(int index)>;

    /// How much of its width the question takes.
    static constexpr qreal question_share = 0.34;

    Choice(QString question, QStringList answers, int index, Changed changed);

    QString caption() const override { return question_.isEmpty() ? answer() : question_ + ": " + answer(); }
    void set_index(int index) { set_drawn(index_, index); }
    QString answer() const { return answers_.value(index_); }
    QAccessible::Role role() const override { return QAccessible::ComboBox; }
    void activate() override { step(1); }
    bool step(int direction) override;
    qreal natural_width() const override;
    qreal natural_height(qreal width) const override;

protected:
    void draw(QPainter& painter) const override;
    void clicked(QPointF at) override;

private:
    /// The answer goes under the question where the two do not fit side by side.
    bool is_stacked(qreal width) const;
    qreal answer_width() const;
    QRectF answer_box() const;

    QString question_;
    QStringList answers_;
    int index_;
    Changed changed_;
};

} // namespace parlour::ui
