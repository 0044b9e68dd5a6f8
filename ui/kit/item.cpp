#include "ui/kit/item.hpp"

#include "ui/kit/screen.hpp"

namespace parlour::ui {

Item::Item(QGraphicsItem* parent, const QRectF& place) : QGraphicsObject(parent), size_(place.size()) {
    setPos(place.topLeft());
    setCacheMode(DeviceCoordinateCache);
    setAcceptedMouseButtons(Qt::NoButton);
}

void Item::place(const QRectF& place) {
    if (place.size() != size_) {
        prepareGeometryChange();
        size_ = place.size();
        update();
    }
    setPos(place.topLeft());
}

void Item::set_overhang(qreal overhang) {
    if (overhang != overhang_) {
        prepareGeometryChange();
        overhang_ = overhang;
    }
}

QPainterPath Item::shape() const {
    QPainterPath path;
    path.addRect(box());
    return path;
}

void Item::draw_nothing() {
    setCacheMode(NoCache);
    setFlag(ItemHasNoContents);
}

void Item::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) {
    // A layout gives no room to what it leaves out.
    if (!box().isEmpty()) {
        draw(*painter);
    }
}

void Item::join_layout(QGraphicsItem* parent) {
    in_layout_ = true;
    if (parentItem() == nullptr) {
        setParentItem(parent);
    }
}

void Item::discard() {
    hide();
    deleteLater();
}

void Item::rearrange() const {
    if (auto* screen = qobject_cast<Screen*>(scene())) {
        screen->arrange_soon();
    }
}

QVariant Item::itemChange(GraphicsItemChange change, const QVariant& value) {
    if (change == ItemVisibleHasChanged && in_layout_) {
        rearrange();
    }
    return QGraphicsObject::itemChange(change, value);
}

void Group::clear() const {
    for (QGraphicsItem* child : childItems()) {
        static_cast<Item*>(child)->discard();
    }
}

Artist art(const QString& name) {
    return [name](QPainter& painter, const QRectF& box) { draw_art(painter, name, box); };
}

Label::Label(QString text, const Lettering& type) : text_(std::move(text)), type_(type) {
    set_overhang(2);
}

Label* Label::on_one_line() {
    one_line_ = true;
    return this;
}

qreal Label::natural_width() const {
    return text_.isEmpty() ? 0 : text_size(text_, type_).width() + 2;
}

qreal Label::natural_height(qreal width) const {
    return one_line_ ? line_height(type_.size)
                     : std::max(line_height(type_.size), text_size(text_, type_, width - 1).height());
}

void Label::draw(QPainter& painter) const {
    (one_line_ ? draw_line : draw_text)(painter, box(), text_, type_);
}

void Label::set_emphasis(const QColor& colour, bool bold) {
    type_.colour = colour;
    type_.bold = bold;
    update();
}

} // namespace parlour::ui
