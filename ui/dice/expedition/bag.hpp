#pragma once

#include "ui/dice/expedition/expedition_words.hpp"
#include "ui/dice/ways.hpp"

namespace parlour::ui {

/// The lives and the charms, for the bar. It opens a page that explains them.
class Bag : public WayItem {
    Q_OBJECT

public:
    Bag(PartyScreen& screen, const SoloGame& game);

    QString caption() const override;
    void present(const dice::SoloView& view) override;
    QString tip_at(QPointF point) const override;
    qreal natural_width() const override { return slot(charms_.size()).left() + 44; }
    qreal natural_height(qreal /*width*/) const override { return 48; }

protected:
    void draw(QPainter& painter) const override;

private:
    QRectF slot(std::size_t charm) const;

    const SoloGame& game_;
    std::shared_ptr<const dice::Expedition> expedition_;
    int lives_ = 0;
    std::vector<Rule> charms_;
};

} // namespace parlour::ui
