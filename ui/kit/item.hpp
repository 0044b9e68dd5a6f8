#pragma once

#include "ui/kit/materials.hpp"

#include <QGraphicsObject>

namespace parlour::ui {

/// Something on the screen, with a box in its parent. It draws from (0, 0), and its parent owns it. A layout
/// gives most items their parent and their place. The parts of a board are given both by hand.
class Item : public QGraphicsObject {
    Q_OBJECT

public:
    Item() : Item(nullptr, {}) {}
    Item(QGraphicsItem* parent, const QRectF& place);

    QRectF box() const { return {{}, size_}; }
    void place(const QRectF& place);
    /// How far beyond its box the item draws.
    void set_overhang(qreal overhang);

    /// The room that it needs, and the height that it needs at a width.
    virtual qreal natural_width() const { return 0; }
    virtual qreal natural_height(qreal /*width*/) const { return 0; }
    /// Puts its children in their places, after a layout has given it its own.
    virtual void arrange() {}
    void join_layout(QGraphicsItem* parent);
    /// It goes at once, but is deleted later: it may be handling the click that led here.
    void discard();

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
    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) final;

protected:
    virtual void draw(QPainter&) const {}
    /// For an item that only holds others.
    void draw_nothing();
    /// Asks the screen to lay itself out again, as this item's needs have changed.
    void rearrange() const;
    /// Sets a member that is drawn, and says whether it changed.
    template <class Value>
    bool set_drawn(Value& member, const Value& value) {
        const bool changed = std::exchange(member, value) != value;
        if (changed) {
            update();
        }
        return changed;
    }
    /// The same for one that the item's size depends on.
    template <class Value>
    void set_measured(Value& member, const Value& value) {
        if (set_drawn(member, value)) {
            rearrange();
        }
    }
    QVariant itemChange(GraphicsItemChange change, const QVariant& value) override;

private:
    QSizeF size_;
    qreal overhang_ = shadow_reach;
    int edition_ = 0;
    bool quiet_ = false;
    bool in_layout_ = false;
};

/// Holds other items, so that they move, hide and are deleted together.
class Group : public Item {
public:
    explicit Group(QGraphicsItem* parent, const QRectF& place = {}) : Item(parent, place) { draw_nothing(); }
    void clear() const;
};

using Artist = std::function<void(QPainter&, const QRectF& box)>;

/// The artist of data/<name>.svg.
Artist art(const QString& name);

/// An item that is only looked at.
class Drawing : public Item {
public:
    explicit Drawing(Artist artist = {}) : artist_(std::move(artist)) {}
    Drawing(QGraphicsItem* parent, const QRectF& place, Artist artist)
        : Item(parent, place), artist_(std::move(artist)) {}

    void redraw(Artist artist) {
        artist_ = std::move(artist);
        update();
    }

protected:
    void draw(QPainter& painter) const override {
        if (artist_) {
            artist_(painter, box());
        }
    }

private:
    Artist artist_;
};

/// Plain text, wrapped, and shrunk if its box is too small.
class Label : public Item {
public:
    Label(QString text, const Lettering& type);

    QString caption() const override { return text_; }
    void set_text(const QString& text) { set_measured(text_, text); }
    void set_emphasis(const QColor& colour, bool bold);
    /// For a heading or a name: it never wraps.
    Label* on_one_line();

    qreal natural_width() const override;
    qreal natural_height(qreal width) const override;

protected:
    void draw(QPainter& painter) const override;

private:
    QString text_;
    Lettering type_;
    bool one_line_ = false;
};

} // namespace parlour::ui
