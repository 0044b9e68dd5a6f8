#include "ui/dice/score_panel.hpp"

namespace parlour::ui {
namespace {

constexpr qreal runner_size = 32;

Panel* rival_note(Drawing* picture, Label* words) {
    words->keep_quiet();
    return new Panel({}, row({Box(picture).wide(24).tall(24), Box(words->on_one_line()).grow()}).spaced(5));
}

/// The player and the ghost stand on the way to the target.
Artist race_track(const Scoreline::Race& race, std::optional<int> ghost) {
    return [=](QPainter& painter, const QRectF& box) {
        const QRectF track(0, box.bottom() - 11, box.width(), 11);
        const int own = race.score;
        const auto runner = [&](int score) {
            const qreal share = static_cast<qreal>(score) / race.target;
            return square_at({between(11.0, box.width() - 11, std::min(share, 1.0)), runner_size / 2},
                             runner_size);
        };
        draw_gauge(painter, track, own > 0 ? (runner(own).center().x() + 11) / box.width() : 0,
                   theme::pale_yellow);
        if (ghost) {
            // Side by side when they are level.
            draw_art(painter, race.ghost_picture, runner(*ghost).translated(*ghost == own ? 14 : 0, 0));
        }
        draw_art(painter, race.runner_picture, runner(own));
    };
}

} // namespace

ScorePanel::ScorePanel(Item* gains)
    : Panel([](QPainter& painter, const QRectF& box) { draw_well(painter, box); }),
      figure_(one_line({}, {50, theme::chalk, true, left})),
      meaning_(new Label({}, {21, theme::chalk, true, left})),
      turn_(one_line({}, {19, theme::on_felt, false, left})), tokens_(new Drawing), track_(new Drawing),
      par_(new Label({}, {19, theme::on_felt, true, left})),
      ghost_name_(new Label({}, {19, theme::on_felt, false, left})), ghost_picture_(new Drawing),
      par_note_(rival_note(new Drawing(art("shell/art/flag")), par_)),
      ghost_note_(rival_note(ghost_picture_, ghost_name_)) {
    for (Label* label : {figure_, meaning_, turn_}) {
        label->keep_quiet();
    }
    track_->setObjectName("track");
    par_note_->setToolTip(tr("Half of all wins come within this many turns, by luck alone."));
    ghost_note_->setToolTip(tr("The ghost runs tonight’s quickest win again, turn by turn."));
    lay(column({row({figure_, column({meaning_, row({Box(turn_).fill(), Box(tokens_).wide(96)}).spaced(0)})
                                  .spaced(0)
                                  .fill()}),
                Box(gains).fill().at_least(0, 40), Box(track_).tall(runner_size + 4),
                row({par_note_, Box(ghost_note_).fill(), space(0.001)}).spaced(16)})
            .spaced(3)
            .padded(18, 10));
}

void ScorePanel::present_race(const Scoreline::Race& race, int turn, const Rivals& rivals) {
    const std::optional<party::Run>& ghost = rivals.ghost;
    track_->redraw(race_track(race, ghost ? std::optional(ghost->score_after(turn)) : std::nullopt));
    par_->set_text(tr("Par: %1").arg(tr("%n turns", nullptr, rivals.par.value_or(0))));
    if (ghost) {
        ghost_picture_->redraw(art(race.ghost_picture));
        ghost_name_->set_text(QString("%1: %2").arg(rivals.ghost_name).arg(ghost->turns()));
    }
}

void ScorePanel::present(const Scoreline& score, const dice::Standing& standing, const Rivals& rivals) {
    figure_->set_text(score.figure);
    meaning_->set_text(score.meaning);
    turn_->set_text(score.turn);
    track_->setVisible(score.race.has_value());
    par_note_->setVisible(score.race && rivals.par);
    ghost_note_->setVisible(score.race && rivals.ghost);
    if (score.race) {
        present_race(*score.race, standing.turns, rivals);
    }
    const int tokens = standing.tray.tokens;
    tokens_->setVisible(tokens > 0);
    tokens_->redraw([tokens](QPainter& painter, const QRectF& box) {
        const qreal pitch = tokens > 3 ? 64.0 / (tokens - 1) : 32;
        for (int token = 0; token < tokens; ++token) {
            draw_art(painter, "shell/art/token",
                     square_at({box.right() - 15 - (token * pitch), box.center().y()}, 29));
        }
    });
}

} // namespace parlour::ui
