#pragma once

#include "ui/games/quadropus/look.hpp"

namespace parlour::ui::quadropus {

/// The line between two hands that meet: which hands they are, who won and why.
class Lane : public Item {
    Q_OBJECT
public:
    explicit Lane(std::size_t hand);

    QString caption() const override;
    void clear();
    /// `may_swap` lights it up if the symbols are the same.
    void judge(rules::Chart chart, Symbol red, Symbol green, bool may_swap);
    std::optional<Team> winner() const { return winner_; }
    bool lit() const { return lit_; }

protected:
    void draw(QPainter& painter) const override;

private:
    QString heading() const;

    std::size_t hand_;
    QString verdict_;
    std::optional<Team> winner_;
    bool lit_ = false;
};

} // namespace parlour::ui::quadropus
