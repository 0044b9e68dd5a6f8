#include "ui/solo/tour_sheet.hpp"

#include "ui/kit/pager.hpp"

namespace parlour::ui {
namespace {

Lettering stage_idea(bool open) {
    return {18, open ? theme::ink : theme::soft_ink, false, top_left};
}

class StageTile : public Arranging<Control> {
public:
    StageTile(int number, const TourStage& stage, std::optional<int> stars, Callback action)
        : Arranging(0, std::move(action)) {
        const QString title = QString("%1. %2").arg(number).arg(stage.name);
        auto* earned = stars ? static_cast<Item*>(new Stars(*stars)) : new Drawing(art("shell/art/lock"));
        caption_ = title + ": " + (stars ? earned->caption() : TourSheet::tr("locked"));
        setEnabled(stars.has_value());
        auto* name =
            (new Label(title, {22, stars ? theme::ink : theme::soft_ink, true, left}))->on_one_line();
        auto* idea = new Label(stage.idea, stage_idea(stars.has_value()));
        for (Item* part : std::initializer_list<Item*>{earned, name, idea}) {
            part->keep_quiet();
        }
        lay(column({name, Box(idea).grow(), row({space(), Box(earned).wide(stars ? 90 : 30).tall(30)})})
                .spaced(2)
                .padded(12, 8));
    }

    QString caption() const override { return caption_; }

protected:
    void draw(QPainter& painter) const override {
        fill_rounded(painter, box(), 14,
                     focused() || hovered() ? theme::pale_yellow
                                            : theme::faded(theme::card_shade, isEnabled() ? 1 : 0.4));
        if (focused()) {
            const QString key = key_name(Qt::Key_Space);
            outline_rounded(painter, inset(box(), -2), 16, QPen(theme::brass, 4));
            draw_keycap(painter,
                        {12, box().bottom() - 6 - keycap_height(), keycap_width(key, keycap_height()),
                         keycap_height()},
                        key, theme::ink);
        }
    }

private:
    QString caption_;
};

} // namespace

void Stars::set_earned(int earned) {
    if (std::exchange(earned_, earned) != earned) {
        update();
    }
}

void Stars::draw(QPainter& painter) const {
    const qreal opacity = painter.opacity();
    for (int star = 0; star < 3; ++star) {
        const QRectF place(star * box().width() / 3, 0, box().width() / 3, box().height());
        painter.setOpacity(opacity * (star < earned_ ? 1 : 0.22));
        draw_art(painter, "shell/art/star", star < earned_ ? place : inset(place, box().height() * 0.14));
    }
}

TourSheet::TourSheet(PartyScreen& screen, const SoloGame& game) : PartySheet(screen, {}, {1240, 0}) {
    const std::string name(game.name);
    const party::Tally tally = party().book().tallies(party().player())[name];
    const std::vector<TourStage> stages = game.stages();
    int furthest = solo::stage_count;
    while (!party::is_stage_open(furthest, tally.stars)) {
        --furthest;
    }
    const auto height = [stages](qreal width) {
        qreal most = 0;
        for (const TourStage& stage : stages) {
            most = std::max(most, text_size(stage.idea, stage_idea(true), width - 25).height());
        }
        return most + line_height(22) + keycap_height() + 22;
    };
    auto* tiles = new Pager(
        {.size = {255, 0}, .height_for = height, .gap = 10}, stages.size(), [=, this](std::size_t index) {
            const int number = static_cast<int>(index) + 1;
            const int stars = tally.stars.contains(number) ? tally.stars.at(number) : 0;
            auto* tile = new StageTile(
                number, stages[index],
                party::is_stage_open(number, tally.stars) ? std::optional(stars) : std::nullopt,
                [this, name, number] { host().go.resume(party::stage_round(name, number, fresh_seed())); });
            if (number == furthest) {
                offer_focus(tile);
            }
            return tile;
        });
    tiles->show_index(static_cast<std::size_t>(furthest - 1));
    set_title(tr("The tour: %1 of %2 stars").arg(tally.all_stars()).arg(3 * solo::stage_count));
    add_foot_note(
        tr("One star for a win. One if your choices give away less than %1% of your chances, and one "
           "more under %2%, without help. Any star opens the next stage.")
            .arg(solo::star_costs[0] * 100)
            .arg(solo::star_costs[1] * 100));
    lay(tiles);
}

} // namespace parlour::ui
