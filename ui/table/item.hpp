#pragma once

#include "ui/table/materials.hpp"

#include <QGraphicsObject>

#include <functional>

namespace parlour::ui {

/// Something on the table, with a box in its parent. It draws from (0, 0), and its parent owns it.
class Item : public QGraphicsObject {
    Q_OBJECT

public:
    Item(QGraphicsItem* parent, const QRectF& place);

    QRectF box() const { return {{}, size_}; }
    void place(const QRectF& place);
    /// How far beyond its box the item draws.
    void set_overhang(qreal overhang);

    /// What to say when the pointer rests here.
    virtual QString tip_at(QPointF) const { return toolTip(); }
    /// The words on it, for tests and assistive tools.
    virtual QString caption() const { return {}; }
    /// Makes the caption news to a screen reader, even if it stays the same.
    void renew() { ++edition_; }
    int edition() const { return edition_; }
    /// A quiet caption is there to be explored, and is never news: another item tells the same.
    void keep_quiet(bool quiet = true) { quiet_ = quiet; }
    bool is_quiet() const { return quiet_; }

    QRectF boundingRect() const override { return inset(box(), -overhang_); }
    QPainterPath shape() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) final { draw(*painter); }

protected:
    virtual void draw(QPainter&) const {}
    /// For an item that only holds others.
    void draw_nothing();

private:
    QSizeF size_;
    qreal overhang_ = shadow_reach;
    int edition_ = 0;
    bool quiet_ = false;
};

/// Holds other items, so that they move, hide and are deleted together.
class Group : public Item {
public:
    explicit Group(QGraphicsItem* parent, const QRectF& place = {}) : Item(parent, place) { draw_nothing(); }
    /// The items go at once, but are deleted later: one of them may be handling the click that led here.
    void clear() const;
};

using Artist = std::function<void(QPainter&, const QRectF& box)>;

/// The artist of data/<name>.svg.
Artist art(const QString& name);

/// An item that is only looked at.
class Drawing : public Item {
public:
    Drawing(QGraphicsItem* parent, const QRectF& place, Artist artist)
        : Item(parent, place), artist_(std::move(artist)) {}

    void redraw(Artist artist) {
        artist_ = std::move(artist);
        update();
    }

protected:
    void draw(QPainter& painter) const override { artist_(painter, box()); }

private:
    Artist artist_;
};

/// Plain text, wrapped and fitted to its box.
class Label : public Item {
public:
    Label(QGraphicsItem* parent, const QRectF& place, QString text, const Lettering& type);

    QString caption() const override { return text_; }
    void set_text(const QString& text);
    void set_size(int size);
    void set_emphasis(const QColor& colour, bool bold);

protected:
    void draw(QPainter& painter) const override { draw_text(painter, box(), text_, type_); }

private:
    QString text_;
    Lettering type_;
};

} // namespace parlour::ui
