#include "ui/solo/story_card.hpp"

#include "ui/kit/art.hpp"

#include <QPainter>

namespace parlour::ui {

void draw_badge(QPainter& painter, const QRectF& box, bool swapped, const QString& picture) {
    const qreal side = box.width();
    const qreal radius = side * (swapped ? 0.2 : 0.5);
    const QColor colour = swapped ? theme::blue : theme::brass;
    fill_rounded(painter, box, radius, colour);
    outline_rounded(painter, box, radius, QPen(theme::ink, 1.6));
    if (!picture.isEmpty()) {
        fill_rounded(painter, inset(box, side * 0.12), radius * 0.76,
                     swapped ? theme::pale_blue : theme::pale_yellow);
        draw_art(painter, picture, inset(box, side * 0.1));
        return;
    }
    painter.save();
    painter.translate(box.center());
    painter.scale(side / 40, side / 40);
    painter.setPen(
        QPen(swapped ? QColor(Qt::white) : theme::ink, 3.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (swapped) {
        for (int arrow = 0; arrow < 2; ++arrow) {
            painter.drawPolyline(QPolygonF({{-11, -5}, {11, -5}, {4, -12}}));
            painter.rotate(180);
        }
    } else {
        painter.drawPolyline(QPolygonF({{-9, 1}, {-3, 8}, {9, -7}}));
    }
    painter.restore();
}

StoryCard::StoryCard()
    : Panel(card_ground()), story_(new Label({}, {24, theme::ink, false, left})),
      advice_(new Label({}, {18, theme::soft_ink, false, left})), weighing_(new Panel) {
    std::vector<Box> rows;
    for (const bool swapped : {false, true}) {
        Label*& words = prospects_.at(swapped ? 1 : 0);
        words = new Label({}, {20, theme::ink, false, left});
        auto* badge = new Drawing(
            [swapped](QPainter& painter, const QRectF& box) { draw_badge(painter, box, swapped); });
        rows.push_back(row({Box(badge).wide(34).tall(34), Box(words).fill()}).grow());
    }
    rows.emplace_back(advice_);
    weighing_->lay(column(rows).spaced(2));
    lay(stack({story_, weighing_}).padded(16, 8));
}

void StoryCard::show_parts(bool weighing) {
    story_->setVisible(!weighing);
    weighing_->setVisible(weighing);
    story_->setOpacity(1);
    weighing_->setOpacity(1);
}

void StoryCard::tell(const QString& story) {
    show_parts(false);
    story_->set_text(story);
}

void StoryCard::weigh(const std::vector<Prospect>& prospects) {
    show_parts(true);
    prospects_[1]->set_text(tr("These dice cannot be swapped."));
    for (const Prospect& prospect : prospects) {
        prospects_.at(prospect.swapped ? 1 : 0)
            ->set_text((prospect.swapped ? tr("Swap: %1") : tr("Keep: %1")).arg(prospect.words));
    }
    advice_->set_text(tr("Keeping is free. A swap or a reroll costs one token."));
    advice_->set_emphasis(theme::soft_ink, false);
}

void StoryCard::fade() {
    story_->setOpacity(0.35);
    weighing_->setOpacity(0.35);
    // Two turns in a row can have the same story.
    story_->renew();
}

void StoryCard::advise(const QString& advice) {
    advice_->set_text(advice);
    advice_->set_emphasis(theme::green, true);
}

} // namespace parlour::ui
