#pragma once

#include "ui/kit/layout.hpp"

namespace parlour::ui {

/// Grounds for a panel.
Artist card_ground(qreal radius = 16, const QColor& colour = theme::card);
/// A shaded strip on card stock. One that is lit stands out from its neighbours.
Artist strip_ground(bool lit = false);

/// An item that arranges others, on a ground if it has one. `Base` is Item or Control.
template <class Base>
class Arranging : public Base {
public:
    using Base::Base;

    /// Adopts the layout's items that have no parent, in the order in which Tab is to visit them.
    void lay(Box layout) {
        layout_ = std::move(layout);
        for (Item* item : layout_.items()) {
            item->join_layout(this);
        }
        this->rearrange();
    }

    /// Lays out new items, and deletes those of the last layout.
    void replace(Box layout) {
        std::ranges::for_each(layout_.items(), &Item::discard);
        lay(std::move(layout));
    }

    qreal natural_width() const override { return layout_.natural_width(); }
    qreal natural_height(qreal width) const override { return layout_.natural_height(width); }
    void arrange() override { layout_.place(this->box()); }

private:
    Box layout_;
};

class Panel : public Arranging<Item> {
public:
    explicit Panel(Artist ground = {}, Box layout = {});

protected:
    void draw(QPainter& painter) const override { ground_(painter, box()); }

private:
    Artist ground_;
};

/// Shows an item that has a size of its own, such as a board, as large as fits.
class Scaled : public Item {
public:
    explicit Scaled(Item* content);
    void arrange() override;

private:
    Item* content_;
};

} // namespace parlour::ui
