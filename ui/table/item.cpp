#include "ui/table/item.hpp"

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
    prepareGeometryChange();
    overhang_ = overhang;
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

void Group::clear() const {
    for (QGraphicsItem* child : childItems()) {
        child->hide();
        child->toGraphicsObject()->deleteLater();
    }
}

Artist art(const QString& name) {
    return [name](QPainter& painter, const QRectF& box) { draw_art(painter, name, box); };
}

Label::Label(QGraphicsItem* parent, const QRectF& place, QString text, const Lettering& type)
    : Item(parent, place), text_(std::move(text)), type_(type) {
    set_overhang(2);
}

void Label::set_size(int size) {
    type_.size = size;
    update();
}

void Label::set_emphasis(const QColor& colour, bool bold) {
    type_.colour = colour;
    type_.bold = bold;
    update();
}

void Label::set_text(const QString& text) {
    if (text != text_) {
        text_ = text;
        update();
    }
}

} // namespace parlour::ui
