#pragma once

#include "ui/kit/item.hpp"

#include <QPointer>

namespace parlour::ui {

/// How items share a rectangle: a tree of rows, columns and the like, with items as its leaves. Hidden items
/// take no room. A box is a value, and each setting gives a changed copy.
class Box {
public:
    enum class Kind : std::uint8_t { space, item, row, column, flow, stack, either };

    /// Empty room.
    Box() = default;
    Box(Item* item) : kind_(Kind::item), item_(item) {}
    Box(Kind kind, std::vector<Box> children) : kind_(kind), children_(std::move(children)) {}

    /// Takes a share of what its row or column has left. In a column it gets its own height at least.
    Box grow(qreal weight = 1) const { return with(&Box::weight_, weight); }
    /// The same, but it makes do with its share, however small.
    Box fill(qreal weight = 1) const { return grow(weight).with(&Box::yields_, true); }
    Box wide(qreal width) const { return at_least(width, least_.height()).at_most(width, most_.height()); }
    Box tall(qreal height) const { return at_least(least_.width(), height).at_most(most_.width(), height); }
    Box at_least(qreal width, qreal height = 0) const { return with(&Box::least_, {width, height}); }
    /// Given more, it stays in the middle, or where aligned() says.
    Box at_most(qreal width, qreal height = endless) const { return with(&Box::most_, {width, height}); }
    /// Along these edges or centres it keeps its own size, and is not stretched.
    Box aligned(Qt::Alignment alignment) const { return with(&Box::alignment_, alignment); }
    Box padded(qreal across, qreal down) const { return with(&Box::padding_, {2 * across, 2 * down}); }
    Box padded(qreal all) const { return padded(all, all); }
    Box spaced(qreal gap) const { return with(&Box::gap_, gap); }
    /// Keeps its room while it is hidden, so that its neighbours stay where they are.
    Box kept() const { return with(&Box::kept_, true); }

    qreal natural_width() const;
    qreal natural_height(qreal width) const;
    void place(const QRectF& room) const;
    /// In the order in which they were given. An item may come twice.
    QList<Item*> items() const;

    static constexpr qreal endless = 1e6;

private:
    using Boxes = std::vector<const Box*>;

    template <class Value>
    Box with(Value Box::* setting, Value value) const {
        Box changed = *this;
        changed.*setting = value;
        return changed;
    }

    bool is_present() const;
    Boxes present() const;
    qreal gaps(const Boxes& boxes) const {
        return gap_ * static_cast<qreal>(std::max<std::size_t>(boxes.size(), 1) - 1);
    }
    qreal own_width(qreal room) const;
    const Box& alternative(qreal width) const;
    std::vector<Boxes> lines(qreal width) const;
    std::vector<qreal> widths(const Boxes& boxes, qreal width) const;
    qreal line_height(const Boxes& boxes, qreal width) const;
    qreal inner_height(qreal width) const;
    void place_row(const Boxes& boxes, const QRectF& room) const;
    void place_column(const QRectF& room) const;
    void place_inside(const QRectF& room) const;

    Kind kind_ = Kind::space;
    QPointer<Item> item_;
    std::vector<Box> children_;
    qreal weight_ = 0;
    bool yields_ = false;
    bool kept_ = false;
    QSizeF least_{0, 0};
    QSizeF most_{endless, endless};
    QSizeF padding_{0, 0};
    qreal gap_ = 12;
    Qt::Alignment alignment_;
};

inline Box row(std::vector<Box> boxes) {
    return {Box::Kind::row, std::move(boxes)};
}
inline Box column(std::vector<Box> boxes) {
    return {Box::Kind::column, std::move(boxes)};
}
/// Rows, broken where the width runs out.
inline Box flow(std::vector<Box> boxes) {
    return {Box::Kind::flow, std::move(boxes)};
}
/// All in the same place.
inline Box stack(std::vector<Box> boxes) {
    return {Box::Kind::stack, std::move(boxes)};
}
/// The first that is not wider than its room, or else the last. They may share items.
inline Box either(std::vector<Box> boxes) {
    return {Box::Kind::either, std::move(boxes)};
}
/// Cells of one size.
Box grid(const std::vector<Box>& cells, std::size_t columns, qreal gap = 12);
inline Box space(qreal weight = 1) {
    return Box().grow(weight);
}

/// A screen or a sheet with less room than this across is taller than it is wide, or nearly.
inline constexpr qreal wide_enough = 1020;
/// `wide` where there is that much room, and else `tall`.
inline Box by_width(const Box& wide, const Box& tall, qreal needed = wide_enough) {
    return either({stack({wide.fill()}).at_least(needed), tall});
}

} // namespace parlour::ui
