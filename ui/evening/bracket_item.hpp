#pragma once

#include "party/evening/evening.hpp"
#include "ui/kit/item.hpp"

#include <QStringList>

namespace parlour::ui {

/// A tournament's tree on card stock: the teams down the left, and the way to the trophy.
class BracketItem : public Item {
public:
    BracketItem(party::Bracket bracket, QStringList names)
        : bracket_(std::move(bracket)), names_(std::move(names)) {}

    QString caption() const override { return names_.join(", "); }

protected:
    void draw(QPainter& painter) const override;

private:
    /// Gives the point at which each leaf's line begins, among room for every node's.
    std::vector<QPointF> draw_teams(QPainter& painter, qreal width) const;
    party::Bracket bracket_;
    QStringList names_;
};

} // namespace parlour::ui
