#include "ui/table/solo/story_card.hpp"

#include "ui/table/art.hpp"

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

StoryCard::StoryCard(QGraphicsItem* parent, const QRectF& place)
    : Item(parent, place), contents_(new Group(this)),
      story_(new Label(contents_, box().adjusted(22, 12, -20, -12), {}, {26, theme::ink, false, left})),
      prospects_(new Group(contents_)),
      advice_(new Label(contents_, {18, box().height() - 62, box().width() - 32, 56}, {},
                        {20, theme::soft_ink, false, left})) {}

void StoryCard::tell(const QString& story) {
    contents_->setOpacity(1);
    prospects_->clear();
    advice_->hide();
    story_->set_text(story);
    story_->show();
}

void StoryCard::weigh(const std::vector<Prospect>& prospects) {
    contents_->setOpacity(1);
    story_->hide();
    prospects_->clear();
    for (const bool swapped : {false, true}) {
        const auto prospect = std::ranges::find(prospects, swapped, &Prospect::swapped);
        const bool offered = prospect != prospects.end();
        auto* row = new Drawing(prospects_, {14, swapped ? 68.0 : 8.0, box().width() - 28, 60},
                                [swapped](QPainter& painter, const QRectF& box) {
                                    draw_badge(painter, {2, 12, 36, 36}, swapped);
                                    painter.fillRect(QRectF(0, box.bottom() - 1, box.width(), 1.5),
                                                     theme::card_shade);
                                });
        row->setOpacity(offered ? 1 : 0.6);
        new Label(row, {50, 2, row->box().width() - 50, 55},
                  offered ? (swapped ? tr("Swap: %1") : tr("Keep: %1")).arg(prospect->words)
                          : tr("These dice cannot be swapped."),
                  {21, theme::ink, false, left});
    }
    advice_->set_text(tr("Keeping is free. A swap or a reroll costs one token."));
    advice_->set_emphasis(theme::soft_ink, false);
    advice_->show();
}

void StoryCard::fade() {
    contents_->setOpacity(0.35);
    // Two turns in a row can have the same story.
    story_->renew();
}

void StoryCard::advise(const QString& advice) {
    advice_->set_text(advice);
    advice_->set_emphasis(theme::green, true);
}

} // namespace parlour::ui
