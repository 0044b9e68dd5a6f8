#include "ui/dice/summaries.hpp"

#include "ui/dice/odds_words.hpp"

namespace parlour::ui {
namespace {

using Aim = dice::Debrief::Goal;

QString against_par(int turns, int par) {
    if (turns == par) {
        return QObject::tr("you made it");
    }
    return (turns < par ? QObject::tr("%1 under") : QObject::tr("%1 over")).arg(std::abs(turns - par));
}

QString goal_words(const dice::SoloView& view, const dice::Debrief& debrief) {
    const QString turns = QObject::tr("%n turns", nullptr, debrief.goal_figure);
    switch (debrief.goal) {
    case Aim::first_win:
        if (view.standing.won()) {
            return QObject::tr("Next: a win without help.");
        }
        return view.is_tactics() ? QObject::tr("Next: your first win with tokens.")
                                 : QObject::tr("Next: your first win without tokens.");
    case Aim::par: return QObject::tr("Next: make par, with a win in %1.").arg(turns);
    case Aim::own_best: return QObject::tr("Next: beat your best, with a win in %1.").arg(turns);
    case Aim::tonights_best: return QObject::tr("Next: beat tonight’s best, with a win in %1.").arg(turns);
    case Aim::streak:
        return debrief.goal_figure > 1
                   ? QObject::tr("Next: make it %1 wins in a row.").arg(debrief.goal_figure)
                   : QObject::tr("Next: start a streak.");
    case Aim::none: break;
    }
    return {};
}

} // namespace

Box figure_tile(const QString& picture, const QString& figure, const QString& meaning, bool lit) {
    auto* number = one_line(figure, {26, theme::ink, true});
    auto* words = new Label(meaning, {18});
    // Read out row by row, the figures would be parted from their meanings.
    number->keep_quiet();
    words->keep_quiet();
    return Box(new Panel(strip_ground(lit),
                         column({row({space(), icon(art(picture), 30), number, space()}).spaced(5), words})
                             .spaced(0)
                             .padded(4, 5)))
        .grow();
}

Box figure_tiles(const dice::SoloView& view, const dice::Debrief& debrief) {
    std::vector<Box> tiles;
    if (debrief.par && view.standing.won()) {
        tiles.push_back(figure_tile("shell/art/flag", QObject::tr("Par %1").arg(*debrief.par),
                                    against_par(view.standing.turns, *debrief.par),
                                    view.standing.turns <= *debrief.par));
    }
    if (debrief.best) {
        tiles.push_back(figure_tile("shell/art/trophy", QString::number(*debrief.best),
                                    debrief.new_best ? QObject::tr("new best!") : QObject::tr("your best"),
                                    debrief.new_best));
    }
    if (debrief.streak > 0) {
        tiles.push_back(figure_tile("shell/art/streak", QString::number(debrief.streak),
                                    QObject::tr("in a row"), debrief.streak > 1));
    }
    return tiles.empty() ? Box(nullptr) : row(tiles).spaced(6).padded(0, 3);
}

Box praise_line(const dice::SoloView& view, const dice::Debrief& debrief) {
    return debrief.well_played ? new Label(praise(*view.judgement), {21, theme::green, true}) : nullptr;
}

Box goal_line(const QString& words) {
    return words.isEmpty() ? nullptr : new Label(words, {21, theme::ink, true});
}

Box ending_lines(const SoloGame& game, const dice::SoloView& view) {
    const Ending ending = game.words.ending(view.round);
    return column({Box(new Drawing(ending.picture)).tall(128),
                   one_line(ending.headline, {44, view.standing.won() ? theme::green : theme::red, true}),
                   new Label(ending.detail, {22})})
        .spaced(6);
}

Box round_summary(const SoloGame& game, const dice::SoloView& view, party::Party& party) {
    const dice::Debrief debrief = dice::debrief(party, view);
    return column({ending_lines(game, view), praise_line(view, debrief), figure_tiles(view, debrief),
                   goal_line(goal_words(view, debrief))});
}

} // namespace parlour::ui
