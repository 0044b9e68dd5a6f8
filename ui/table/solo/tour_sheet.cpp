#include "ui/table/solo/tour_sheet.hpp"

#include "ui/table/art.hpp"
#include "ui/table/host.hpp"
#include "ui/table/screen.hpp"
#include "ui/table/solo/more_sheet.hpp"
#include "ui/table/solo/occasion.hpp"

#include <QPainter>

namespace parlour::ui {
namespace {

class StageTile : public Control {
public:
    StageTile(QGraphicsItem* parent, const QRectF& place, int number, TourStage stage, int stars,
              Callback action)
        : Control(parent, place, 0, std::move(action)), number_(number), stage_(std::move(stage)),
          stars_(stars) {}

    QString caption() const override {
        return QString("%1. %2: ").arg(number_).arg(stage_.name) +
               (isEnabled() ? TourSheet::tr("%1 of 3 stars").arg(stars_) : TourSheet::tr("locked"));
    }

protected:
    void draw(QPainter& painter) const override {
        const qreal width = box().width();
        const QColor& words = isEnabled() ? theme::ink : theme::soft_ink;
        fill_rounded(painter, box(), 14,
                     focused() || hovered() ? theme::pale_yellow
                                            : theme::faded(theme::card_shade, isEnabled() ? 1 : 0.4));
        fill_disc(painter, {32, 31}, 19, isEnabled() ? theme::walnut : theme::soft_ink);
        draw_line(painter, square_at({32, 31}, 36), QString::number(number_), {22, theme::card, true});
        draw_line(painter, {60, 12, width - 68, 38}, stage_.name, {24, words, true, left});
        draw_text(painter, {14, 54, width - 24, 72}, stage_.idea, {19, words, false, top_left});
        if (isEnabled()) {
            draw_stars(painter, {width - 116, 130, 102, 34}, stars_);
        } else {
            draw_art(painter, "shell/art/lock", {width - 48, 128, 34, 34});
        }
        if (focused()) {
            outline_rounded(painter, inset(box(), -2), 16, QPen(theme::brass, 4));
            draw_keycap(painter, {14, 134, keycap_width(key_name(Qt::Key_Space), 28), 28},
                        key_name(Qt::Key_Space), theme::ink);
        }
    }

private:
    int number_;
    TourStage stage_;
    int stars_;
};

} // namespace

void draw_stars(QPainter& painter, const QRectF& box, int earned) {
    const qreal opacity = painter.opacity();
    for (int star = 0; star < 3; ++star) {
        const QRectF place(box.left() + (star * box.width() / 3), box.top(), box.width() / 3, box.height());
        painter.setOpacity(opacity * (star < earned ? 1 : 0.22));
        draw_art(painter, "shell/art/star", star < earned ? place : inset(place, box.height() * 0.14));
    }
    painter.setOpacity(opacity);
}

TourSheet::TourSheet(Screen& screen, const SoloGame& game) : Sheet(screen, {}, {1220, 750}) {
    Host& host = screen.host();
    const std::string name = game.record().game;
    std::map<int, int> stars =
        host.statistics().tally(host.settings().get(guest_setting, std::string()), name).stars;
    int number = 0;
    int total = 0;
    Control* furthest = nullptr;
    for (const TourStage& stage : game.stages()) {
        const auto [row, column] = std::div(number++, 4);
        auto* tile = new StageTile(
            page(), {margin + (column * 290.0), top + 4 + (row * 186.0), 278, 174}, number, stage,
            stars[number], [&host, name, number] {
                host.resume(special_round({name, solo::preset_of_stage(number), host.fresh_seed()},
                                          {.stage = number}));
            });
        tile->setEnabled(number == 1 || stars[number - 1] > 0 || stars[number] > 0);
        furthest = tile->isEnabled() ? tile : furthest;
        total += stars[number];
    }
    offer_focus(furthest);
    set_title(tr("The tour: %1 of %2 stars").arg(total).arg(3 * solo::stage_count));
    new Label(page(), {margin, 656, inner_width(), 64},
              tr("One star for a win. One if your choices give away less than %1% of your chances, and one "
                 "more under %2%, without help. Any star opens the next stage.")
                  .arg(solo::star_costs[0] * 100)
                  .arg(solo::star_costs[1] * 100),
              {21, theme::soft_ink});
}

} // namespace parlour::ui
