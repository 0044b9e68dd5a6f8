#pragma once

#include "ui/kit/item.hpp"

namespace parlour::ui {

/// What the thing under the pointer does, in a bubble beside it.
class Tip : public Item {
public:
    Tip();

    QString caption() const override { return text_; }
    /// Empty text hides it.
    void point_out(const QString& text, QPointF at);

protected:
    void draw(QPainter& painter) const override;

private:
    QString text_;
};

} // namespace parlour::ui
