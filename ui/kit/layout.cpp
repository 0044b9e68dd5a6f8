#include "ui/kit/layout.hpp"

#include <numeric>

namespace parlour::ui {
namespace {

/// A box's claim on the length of its row or column.
struct Claim {
    qreal least;
    qreal most;
    qreal weight;
};

/// Those that grow share what is left by weight, within their bounds. If there is too little, all shrink.
std::vector<qreal> share_out(const std::vector<Claim>& claims, qreal length) {
    const auto lengths_at = [&](qreal per_weight) {
        std::vector<qreal> lengths;
        lengths.reserve(claims.size());
        for (const Claim& claim : claims) {
            lengths.push_back(std::max(claim.least, std::min(claim.weight * per_weight, claim.most)));
        }
        return lengths;
    };
    const auto total = [](const std::vector<qreal>& lengths) {
        return std::reduce(lengths.begin(), lengths.end());
    };
    std::vector<qreal> lengths = lengths_at(0);
    if (const qreal needed = total(lengths); needed > length) {
        std::ranges::for_each(lengths, [&](qreal& each) { each *= std::max(0.0, length) / needed; });
        return lengths;
    }
    qreal per_weight = 0;
    for (int power = 17; power > -7; --power) {
        const qreal step = std::ldexp(1.0, power);
        per_weight += total(lengths_at(per_weight + step)) <= length ? step : 0;
    }
    return lengths_at(per_weight);
}

} // namespace

Box grid(const std::vector<Box>& cells, std::size_t columns, qreal gap) {
    std::vector<Box> rows;
    for (std::size_t first = 0; first < cells.size(); first += columns) {
        const std::size_t count = std::min(columns, cells.size() - first);
        std::vector<Box> line;
        for (const Box& cell : std::span(cells).subspan(first, count)) {
            line.push_back(cell.fill());
        }
        if (count < columns) { // A short row stays in the middle.
            line.insert(line.begin(), space(static_cast<qreal>(columns - count) / 2));
            line.push_back(line.front());
        }
        rows.push_back(row(std::move(line)).spaced(gap).fill());
    }
    return column(std::move(rows)).spaced(gap);
}

bool Box::is_present() const {
    if (kind_ == Kind::item) {
        return !item_.isNull() && (kept_ || item_->isVisibleTo(item_->parentItem()));
    }
    return kept_ || kind_ == Kind::space || std::ranges::any_of(children_, &Box::is_present);
}

Box::Boxes Box::present() const {
    Boxes boxes;
    for (const Box& child : children_) {
        if (child.is_present()) {
            boxes.push_back(&child);
        }
    }
    return boxes;
}

QList<Item*> Box::items() const {
    QList<Item*> all = item_.isNull() ? QList<Item*>() : QList{item_.data()};
    for (const Box& child : children_) {
        all << child.items();
    }
    return all;
}

qreal Box::natural_width() const {
    const Boxes boxes = kind_ == Kind::either ? Boxes{&children_.front()} : present();
    const bool abreast = kind_ == Kind::row || kind_ == Kind::flow;
    qreal width = item_.isNull() ? 0 : item_->natural_width();
    for (const Box* box : boxes) {
        const qreal own = box->yields_ ? box->least_.width() : box->natural_width();
        width = abreast ? width + own : std::max(width, own);
    }
    return std::clamp(width + (abreast ? gaps(boxes) : 0) + padding_.width(), least_.width(),
                      std::max(least_.width(), most_.width()));
}

qreal Box::own_width(qreal room) const {
    return std::min(room,
                    alignment_.testAnyFlags(Qt::AlignHorizontal_Mask) ? natural_width() : most_.width());
}

const Box& Box::alternative(qreal width) const {
    return *std::find_if(children_.begin(), children_.end() - 1,
                         [&](const Box& box) { return box.natural_width() <= width + 0.01; });
}

std::vector<Box::Boxes> Box::lines(qreal width) const {
    std::vector<Boxes> all;
    qreal used = endless;
    for (const Box* box : present()) {
        const qreal own = box->natural_width();
        used += gap_ + own;
        if (used > width + 0.01) {
            all.emplace_back();
            used = own;
        }
        all.back().push_back(box);
    }
    return all;
}

std::vector<qreal> Box::widths(const Boxes& boxes, qreal width) const {
    std::vector<Claim> claims;
    for (const Box* box : boxes) {
        claims.push_back(
            {box->yields_ ? box->least_.width() : box->natural_width(), box->most_.width(), box->weight_});
    }
    return share_out(claims, width - gaps(boxes));
}

qreal Box::line_height(const Boxes& boxes, qreal width) const {
    const std::vector<qreal> shares = widths(boxes, width);
    qreal height = 0;
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        height = std::max(height, boxes[index]->natural_height(shares[index]));
    }
    return height;
}

qreal Box::inner_height(qreal width) const {
    qreal height = 0;
    switch (kind_) {
    case Kind::space: break;
    case Kind::item: return item_.isNull() ? 0 : item_->natural_height(width);
    case Kind::row: return line_height(present(), width);
    case Kind::either: return alternative(width).natural_height(width);
    case Kind::flow:
        for (const Boxes& line : lines(width)) {
            height += (height > 0 ? gap_ : 0) + line_height(line, width);
        }
        break;
    case Kind::column:
    case Kind::stack:
        for (const Box* box : present()) {
            const qreal own = box->natural_height(width);
            height = kind_ == Kind::column ? height + own : std::max(height, own);
        }
        height += kind_ == Kind::column ? gaps(present()) : 0;
    }
    return height;
}

qreal Box::natural_height(qreal width) const {
    if (least_.height() >= most_.height()) {
        return least_.height();
    }
    return std::clamp(inner_height(own_width(width) - padding_.width()) + padding_.height(), least_.height(),
                      most_.height());
}

void Box::place(const QRectF& room) const {
    const bool own_height = alignment_.testAnyFlags(Qt::AlignVertical_Mask);
    const QSizeF size(own_width(room.width()),
                      std::min(room.height(), own_height ? natural_height(room.width()) : most_.height()));
    const auto share = [this](Qt::AlignmentFlag start, Qt::AlignmentFlag end) {
        return alignment_.testFlag(start) ? 0 : (alignment_.testFlag(end) ? 1 : 0.5);
    };
    const QPointF corner(room.left() + ((room.width() - size.width()) * share(Qt::AlignLeft, Qt::AlignRight)),
                         room.top() +
                             ((room.height() - size.height()) * share(Qt::AlignTop, Qt::AlignBottom)));
    place_inside(
        {corner + (QPointF(padding_.width(), padding_.height()) / 2), (size - padding_).expandedTo({0, 0})});
}

void Box::place_row(const Boxes& boxes, const QRectF& room) const {
    const std::vector<qreal> shares = widths(boxes, room.width());
    const qreal spare = room.width() - gaps(boxes) - std::reduce(shares.begin(), shares.end());
    qreal x = room.left() + (alignment_.testFlag(Qt::AlignLeft) ? 0 : spare / 2);
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        boxes[index]->place({x, room.top(), shares[index], room.height()});
        x += shares[index] + gap_;
    }
}

void Box::place_column(const QRectF& room) const {
    const Boxes boxes = present();
    std::vector<Claim> claims;
    for (const Box* box : boxes) {
        claims.push_back({box->yields_ ? box->least_.height() : box->natural_height(room.width()),
                          box->most_.height(), box->weight_});
    }
    const std::vector<qreal> shares = share_out(claims, room.height() - gaps(boxes));
    qreal y = room.top() + ((room.height() - gaps(boxes) - std::reduce(shares.begin(), shares.end())) / 2);
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        boxes[index]->place({room.left(), y, room.width(), shares[index]});
        y += shares[index] + gap_;
    }
}

void Box::place_inside(const QRectF& room) const {
    switch (kind_) {
    case Kind::space: break;
    case Kind::item:
        if (!item_.isNull()) {
            item_->place(room);
            item_->arrange();
        }
        break;
    case Kind::row: place_row(present(), room); break;
    case Kind::column: place_column(room); break;
    case Kind::flow: {
        qreal y = room.center().y() - (inner_height(room.width()) / 2);
        for (const Boxes& line : lines(room.width())) {
            const qreal height = line_height(line, room.width());
            place_row(line, {room.left(), y, room.width(), height});
            y += height + gap_;
        }
        break;
    }
    case Kind::stack: std::ranges::for_each(present(), [&](const Box* box) { box->place(room); }); break;
    case Kind::either: {
        const Box& chosen = alternative(room.width());
        const QList<Item*> placed = chosen.items();
        for (Item* item : items()) {
            if (!placed.contains(item)) {
                item->place({});
            }
        }
        chosen.place(room);
    }
    }
}

} // namespace parlour::ui
