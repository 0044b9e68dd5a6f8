#pragma once

#include "ui/kit/button.hpp"
#include "ui/kit/panel.hpp"

namespace parlour::ui {

/// Any number of things, as many at a time as fit. It has buttons to turn the page when it needs them.
class Pager : public Item {
    Q_OBJECT

public:
    struct Cells {
        /// The least that a cell needs, at the normal size of text.
        QSizeF size;
        /// For cells whose height depends on their words.
        std::function<qreal(qreal width)> height_for = {};
        /// Cells spread down the page, and do not keep their height.
        bool stretch = false;
        /// If not, it has no buttons, and its owner calls turn().
        bool turns_itself = true;
        /// Several pagers on one screen cannot share the keys.
        bool has_keys = true;
        qreal gap = 8;
        bool on_felt = false;
    };
    using Maker = std::function<Item*(std::size_t index)>;

    Pager(Cells cells, std::size_t count, Maker make);

    /// It takes effect with the next set_count().
    void set_cell_size(QSizeF size) { cells_.size = size; }
    /// Makes the page's items anew. The focus stays in its place.
    void set_count(std::size_t count);
    /// Turns to the page that has this index.
    void show_index(std::size_t index);
    /// Says whether there was a page that way.
    bool turn(int direction);
    bool has_page(int direction) const;

    qreal natural_height(qreal width) const override;
    void arrange() override;

Q_SIGNALS:
    void arranged();

protected:
    void wheelEvent(QGraphicsSceneWheelEvent* event) override;

private:
    std::size_t columns_in(qreal width) const;
    QSizeF cell_in(qreal width) const;
    void fill_page(std::size_t first, std::size_t count);

    Cells cells_;
    std::size_t count_;
    Maker make_;
    /// An index that stays in view when the pager changes size.
    std::size_t anchor_ = 0;
    std::size_t per_page_ = 1;
    std::optional<std::pair<std::size_t, std::size_t>> made_;
    int wheeled_ = 0;
    Group* page_;
    QList<Item*> items_;
    Button* earlier_;
    Label* number_;
    Button* later_;
    Panel* foot_;
};

} // namespace parlour::ui
