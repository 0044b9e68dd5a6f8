#include "ui/dice/tour/tour_sheet.hpp"

#include "dice/tour/tour.hpp"
#include "ui/dice/tour/stars.hpp"
#include "ui/dice/tour/tour_look.hpp"
#include "ui/kit/art.hpp"
#include "ui/party/game_listing.hpp"

#include <QGraphicsSceneHoverEvent>
#include <QPainterPath>

#include <algorithm>
#include <ranges>

namespace parlour::ui {
namespace {

/// A stage on the map: its picture in a roundel, its stars and its name.
class TourStop : public Arranging<Control> {
public:
    TourStop(int number, const TourStage& stage, const QString& picture, std::optional<int> stars,
             Callback action, Callback pointed_out)
        : Arranging(0, std::move(action)), pointed_out_(std::move(pointed_out)),
          roundel_(new Drawing([=, this](QPainter& painter, const QRectF& box) {
              draw_roundel(painter, box, picture, stage.hue);
          })) {
        const QString title = QString("%1. %2").arg(number).arg(stage.name);
        auto* earned = new Stars(stars.value_or(0));
        earned->setVisible(stars.has_value());
        caption_ = title + ": " + (stars ? earned->caption() : TourSheet::tr("locked"));
        setEnabled(stars.has_value());
        setToolTip(stars ? QString() : TourSheet::tr("A star on the stage before opens it."));
        auto* name = (new Label(title, {20, stars ? theme::ink : theme::soft_ink, true}))->on_one_line();
        name->keep_quiet();
        earned->keep_quiet();
        lay(column({Box(roundel_).fill().at_most(150, 150), name, Box(earned).wide(78).tall(24).kept()})
                .spaced(0));
    }

    QString caption() const override { return caption_; }
    QPointF roundel_centre() const { return roundel_->mapToItem(parentItem(), roundel_->box().center()); }
    void set_focused(bool focused) override {
        Control::set_focused(focused);
        roundel_->update();
        if (focused) {
            pointed_out_();
        }
    }

protected:
    void hoverMoveEvent(QGraphicsSceneHoverEvent* event) override {
        if (auto* screen = qobject_cast<Screen*>(scene());
            screen != nullptr && event->pos() != event->lastPos()) {
            screen->focus(this);
        }
    }

private:
    void draw_roundel(QPainter& painter, const QRectF& box, const QString& picture, int hue) const {
        const QRectF disc = square_at(box.center(), std::min(box.width(), box.height()) - 10);
        const qreal radius = disc.width() / 2;
        if (focused()) {
            fill_disc(painter, disc.center(), radius + 9, theme::ink);
            fill_disc(painter, disc.center(), radius + 7, theme::brass);
        }
        fill_disc(painter, disc.center(), radius,
                  isEnabled() ? theme::walnut : theme::card_shade.darker(125));
        fill_disc(painter, disc.center(), radius - 3,
                  isEnabled() ? QBrush(top_lit(disc, QColor::fromHsl(hue, 110, 170))) : theme::card_shade);
        painter.setOpacity(isEnabled() ? 1 : 0.4);
        draw_art(painter, picture, inset(disc, radius * 0.14));
        painter.setOpacity(1);
        if (!isEnabled()) {
            draw_art(painter, "shell/art/lock",
                     square_at(disc.center() + (QPointF(0.78, 0.62) * radius), 32));
        }
    }

    QString caption_;
    Callback pointed_out_;
    Drawing* roundel_;
};

/// The road runs to and fro, and every other stop lies a little lower.
Box winding(const QList<Control*>& stops, qsizetype columns) {
    std::vector<Box> rows;
    for (qsizetype first = 0; first < stops.size(); first += columns) {
        std::vector<Box> cells;
        for (qsizetype index = first; index < first + columns; ++index) {
            const Box stop = Box(stops[index]).fill();
            const Box dip = Box().tall(14);
            cells.push_back((index % 2 == 0 ? column({stop, dip}) : column({dip, stop})).spaced(0).fill());
        }
        if ((first / columns) % 2 == 1) {
            std::ranges::reverse(cells);
        }
        rows.push_back(row(cells).spaced(4).fill());
    }
    return column(rows).spaced(0).padded(26, 10);
}

} // namespace

TourSheet::TourSheet(PartyScreen& screen, const SoloGame& game) : PartySheet(screen, {}, {1240, 776}) {
    const std::string name = game.name();
    const party::Tally tally = party().book().tallies(party().player())[name];
    auto* map = new Panel([this](QPainter& painter, const QRectF& box) { draw_map(painter, box); });
    auto* idea = new Label({}, {22, theme::ink, true, left});
    for (int number = 0; const TourStage& stage : game.stages()) {
        ++number;
        const int stars = tally.stars.contains(number) ? tally.stars.at(number) : 0;
        stops_ << new TourStop(
            number, stage, stage_picture(name, number),
            dice::is_stage_open(number, tally.stars) ? std::optional(stars) : std::nullopt,
            [this, name, number] {
                app().host.open(dice::stage_round(name, number, app().host.fresh_seed()));
            },
            [idea, words = stage.idea] { idea->set_text(words); });
        // Now, so that Tab follows the road.
        stops_.last()->join_layout(map);
    }
    for (Control* stop : stops_ | std::views::reverse | std::views::filter(&Control::isEnabled)) {
        offer_focus(stop);
    }
    map->lay(by_width(winding(stops_, 4), winding(stops_, 3), 900));

    set_title(tr("The tour: %1 of %2 stars").arg(tally.all_stars()).arg(3 * dice::stage_count));
    add_foot_note(tr("A star for a win. Without help, one more if your choices cost under %1% of your "
                     "chances, and a third under %2%.")
                      .arg(dice::good_costs[0] * 100)
                      .arg(dice::good_costs[1] * 100));
    add_main_button(tr("Play this stage"), [this, &screen] {
        (stops_.contains(screen.focused()) ? screen.focused() : first_focus())->activate();
    });
    lay(column({Box(map).fill(), Box(idea).at_least(0, line_height(22))}).spaced(8));
}

void TourSheet::draw_map(QPainter& painter, const QRectF& box) const {
    fill_rounded(painter, box, 16, theme::faded(theme::card_shade, 0.6));
    const auto centre = [this](qsizetype index) {
        return static_cast<TourStop*>(stops_[index])->roundel_centre();
    };
    for (qsizetype index = 1; index < stops_.size(); ++index) {
        const QPointF from = centre(index - 1);
        const QPointF to = centre(index);
        // From one row to the next it swings out round the names.
        const bool turns = std::abs(to.x() - from.x()) < 1;
        const qreal margin = (from.x() > box.center().x() ? box.right() : box.left()) - from.x();
        const QPointF swing =
            turns ? QPointF(margin * 1.22, 0) : QPointF((to.x() - from.x()) * 0.4, index % 2 == 0 ? 34 : -34);
        QPainterPath road(from);
        road.cubicTo(from + swing, turns ? to + swing : to - swing, to);
        const bool travelled = stops_[index]->isEnabled();
        painter.strokePath(road, QPen(theme::card, 20, Qt::SolidLine, Qt::RoundCap));
        painter.strokePath(road, travelled
                                     ? QPen(theme::red, 6, Qt::SolidLine, Qt::RoundCap)
                                     : QPen(theme::faded(theme::walnut, 0.6), 5, Qt::DotLine, Qt::RoundCap));
    }
}

} // namespace parlour::ui
