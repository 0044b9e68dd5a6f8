#pragma once

#include "ui/table/solo/analyst.hpp"

namespace parlour::ui {

/// The chance of winning, or the turns to go, under best play.
class OddsMeter : public Item {
    Q_OBJECT

public:
    OddsMeter(QGraphicsItem* parent, const QRectF& place);

    QString caption() const override { return figure_ + ' ' + meaning_; }
    void present(const Analyst& analyst, const solo::Moment& now);

protected:
    void draw(QPainter& painter) const override;

private:
    QString figure_;
    QString meaning_;
    std::optional<qreal> chance_;
};

} // namespace parlour::ui
