#pragma once

#include "ui/table/control.hpp"

namespace parlour::ui {

/// A question on card stock, and its answer between two arrows.
class Choice : public Control {
    Q_OBJECT

public:
    using Changed = std::function<void(int index)>;

    Choice(QGraphicsItem* parent, const QRectF& place, QString question, QStringList answers, int index,
           Changed changed);

    QString caption() const override { return question_.isEmpty() ? answer() : question_ + ": " + answer(); }
    QString answer() const { return answers_.value(index_); }
    QAccessible::Role role() const override { return QAccessible::ComboBox; }
    void activate() override { step(1); }
    bool step(int direction) override;

protected:
    void draw(QPainter& painter) const override;
    void clicked(QPointF at) override;

private:
    QRectF answer_box() const;

    QString question_;
    QStringList answers_;
    int index_;
    Changed changed_;
};

} // namespace parlour::ui
