#include "ui/dice/summaries.hpp"

#include "ui/dice/odds_words.hpp"
#include "ui/dice/tour/stars.hpp"
#include "ui/kit/button.hpp"

#include <QClipboard>
#include <QDate>
#include <QGuiApplication>
#include <QLocale>

#include <cstdlib>

namespace parlour::ui {
namespace {

using Aim = party::Debrief::Goal;

Box figure_tile(const QString& picture, const QString& figure, const QString& meaning, bool lit) {
    auto* number = (new Label(figure, {26, theme::ink, true}))->on_one_line();
    auto* words = new Label(meaning, {18});
    // Read out row by row, the figures would be parted from their meanings.
    number->keep_quiet();
    words->keep_quiet();
    return Box(new Panel(
                   strip_ground(lit),
                   column({row({space(), Box(new Drawing(art(picture))).wide(30).tall(30), number, space()})
                               .spaced(5),
                           words})
                       .spaced(0)
                       .padded(4, 5)))
        .grow();
}

QString against_par(int turns, int par) {
    if (turns == par) {
        return QObject::tr("you made it");
    }
    return (turns < par ? QObject::tr("%1 under") : QObject::tr("%1 over")).arg(std::abs(turns - par));
}

Box figure_tiles(const party::SoloView& view, const party::Debrief& debrief) {
    std::vector<Box> tiles;
    if (debrief.par && view.won()) {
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

QString star_goal(const party::SoloView& view) {
    if (!view.won()) {
        return QObject::tr("Next: a star for winning this stage.");
    }
    if (view.mode.helped) {
        return QObject::tr("Next: two more stars for good choices, without help.");
    }
    return QObject::tr("Next star: choices that cost under %1%.")
        .arg(dice::star_costs.at(view.stars() == 1 ? 0 : 1) * 100);
}

QString goal_words(const party::SoloView& view, const party::Debrief& debrief) {
    const QString turns = QObject::tr("%n turns", nullptr, debrief.goal_figure);
    switch (debrief.goal) {
    case Aim::try_tactics: return QObject::tr("Want a say in the dice? Press T for Tactics.");
    case Aim::first_win:
        return view.won() ? QObject::tr("Next: a win without help.") : QObject::tr("Next: your first win.");
    case Aim::stars: return star_goal(view);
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

Box line_if_any(const QString& words, const Lettering& type) {
    return words.isEmpty() ? Box(nullptr) : Box(new Label(words, type));
}

Box praise_line(const party::SoloView& view, const party::Debrief& debrief) {
    return line_if_any(debrief.well_played && view.mode.judgement ? praise(*view.mode.judgement) : QString(),
                       {21, theme::green, true});
}

Artist grade_seal(const QString& grade) {
    return [grade](QPainter& painter, const QRectF& box) {
        const QRectF seal = square_at(box.center(), box.height());
        fill_disc(painter, seal.center(), seal.width() / 2,
                  top_lit(seal, grade < "C" ? theme::brass : theme::card_shade));
        outline_rounded(painter, inset(seal, 7), (seal.width() / 2) - 7, QPen(theme::ink, 2.5));
        draw_line(painter, inset(seal, 12), grade, {58, theme::ink, true});
    };
}

} // namespace

Box round_summary(const Ending& ending, const party::SoloView& view, const party::Debrief& debrief) {
    const bool has_stars = view.mode.stage > 0 && !view.mode.retry;
    return column(
        {Box(new Drawing(ending.picture)).tall(128),
         has_stars ? Box(new Stars(view.stars())).wide(150).tall(46) : Box(nullptr),
         (new Label(ending.headline, {44, view.won() ? theme::green : theme::red, true}))->on_one_line(),
         new Label(ending.detail, {22}), praise_line(view, debrief), figure_tiles(view, debrief),
         line_if_any(goal_words(view, debrief), {21, theme::ink, true})});
}

Box room_summary(const Ending& ending, const party::SoloView& view, const party::Expedition& expedition) {
    const int points = party::Expedition::points_for(expedition.room(), view.standing.tray.tokens);
    return column(
        {Box(new Drawing(ending.picture)).tall(128),
         (new Label(ending.headline, {44, view.won() ? theme::green : theme::red, true}))->on_one_line(),
         new Label(ending.detail, {22}),
         row({view.won() ? figure_tile("shell/art/star", signed_number(points),
                                       QObject::tr("for the expedition"), true)
                         : figure_tile("shell/art/life-lost", signed_number(-1),
                                       QObject::tr("Lives left: %1").arg(expedition.lives() - 1), false)})});
}

Box daily_summary(const SoloGame& game, const party::SoloTable& table, const party::Debrief& debrief) {
    const party::SoloView view = table.view({}, {});
    const std::optional<dice::Judgement>& judged = view.mode.judgement;
    const QString grade = judged ? to_qt(party::grade(*judged)) : "…";
    const QString date = spoken_locale().toString(QDate::fromString(to_qt(view.mode.daily), Qt::ISODate),
                                                  QObject::tr("d MMMM yyyy", "a date, in Qt’s notation"));
    QString marks = QObject::tr("Working out the odds…");
    if (judged) {
        marks = QObject::tr("Grade %1: %2 of %3 choices were the best.")
                    .arg(grade)
                    .arg(judged->best)
                    .arg(judged->decisions);
    }
    if (view.mode.helped) {
        marks += ' ' + QObject::tr("You had help.");
    }
    QStringList text{QObject::tr("Parlour’s daily %1, %2").arg(game.title, date), turn_words(view.standing),
                     marks};
    if (debrief.streak > 1) {
        text << days_running(debrief.streak);
    }
    auto* copied = new Label(QObject::tr("Copied. Paste it into a message."), {19, theme::green, true});
    copied->hide();
    auto* copy = new Button(Button::wood, QObject::tr("Copy the result"), Qt::Key_C, [copied, text] {
        QGuiApplication::clipboard()->setText(text.join('\n'));
        copied->show();
    });
    copy->setEnabled(judged.has_value());
    return column({Box(new Drawing(grade_seal(grade))).tall(116),
                   new Label(QObject::tr("Daily round, %1").arg(date), {20, theme::soft_ink, true}),
                   (new Label(turn_words(view.standing), {38, view.won() ? theme::green : theme::red, true}))
                       ->on_one_line(),
                   new Label(marks, {22}), praise_line(view, debrief),
                   debrief.streak == 0 ? Box(nullptr)
                                       : row({figure_tile("shell/art/streak", days_running(debrief.streak),
                                                          QObject::tr("A new round comes tomorrow."), true)}),
                   Box(copy).padded(0, 4), copied});
}

} // namespace parlour::ui
