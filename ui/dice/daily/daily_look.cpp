#include "ui/dice/daily/daily_look.hpp"

#include "ui/dice/odds_words.hpp"
#include "ui/dice/summaries.hpp"

#include <QClipboard>
#include <QDate>
#include <QGuiApplication>

namespace parlour::ui {
namespace {

QDate date_of(const dice::SoloView& view) {
    return QDate(1970, 1, 1).addDays(dice::day_number(std::any_cast<dice::Date>(view.detail)));
}

WayWords daily_words(const SoloGame& /*game*/, const dice::SoloView& view) {
    return {.heading = QObject::tr("Daily round, %1")
                           .arg(spoken_locale().toString(date_of(view),
                                                         QObject::tr("d MMM", "a date, in Qt’s notation"))),
            .onward = QObject::tr("Another round")};
}

void draw_seal(QPainter& painter, const QRectF& box, const QString& grade) {
    const QRectF seal = square_at(box.center(), box.height());
    fill_disc(painter, seal.center(), seal.width() / 2,
              top_lit(seal, grade < "C" ? theme::brass : theme::card_shade));
    outline_rounded(painter, inset(seal, 7), (seal.width() / 2) - 7, QPen(theme::ink, 2.5));
    draw_line(painter, inset(seal, 12), grade, {58, theme::ink, true});
}

Box daily_summary(const SoloGame& game, const dice::SoloView& view, party::Party& party) {
    const int streak = view.retry ? 0
                                  : party.book().tallies(view.player)[game.name()].daily_streak_on(
                                        dice::day_number(std::any_cast<dice::Date>(view.detail)));
    const std::optional<dice::Judgement>& judged = view.judgement;
    const QString grade = judged ? to_qt(dice::grade(*judged)) : "…";
    const QString date =
        spoken_locale().toString(date_of(view), QObject::tr("d MMMM yyyy", "a date, in Qt’s notation"));
    QString marks = QObject::tr("Working out the odds…");
    if (judged) {
        marks = QObject::tr("Grade %1: %2 of %3 choices were the best.")
                    .arg(grade)
                    .arg(judged->best)
                    .arg(judged->decisions);
    }
    if (view.helped) {
        marks += ' ' + QObject::tr("You had help.");
    }
    QStringList text{QObject::tr("Parlour’s daily %1, %2").arg(game.title, date), turn_words(view.standing),
                     marks};
    if (streak > 1) {
        text << days_running(streak);
    }
    auto* copied = new Label(QObject::tr("Copied. Paste it into a message."), {19, theme::green, true});
    copied->hide();
    auto* copy = new Button(Button::wood, QObject::tr("Copy the result"), dice_key::copy, [copied, text] {
        QGuiApplication::clipboard()->setText(text.join('\n'));
        copied->show();
    });
    copy->setEnabled(judged.has_value());
    return column(
        {Box(new Drawing(drawn(draw_seal, grade))).tall(116),
         new Label(QObject::tr("Daily round, %1").arg(date), {20, theme::soft_ink, true}),
         one_line(turn_words(view.standing), {38, view.standing.won() ? theme::green : theme::red, true}),
         new Label(marks, {22}), praise_line(view, dice::debrief(party, view)),
         streak == 0 ? Box(nullptr)
                     : row({figure_tile("shell/art/streak", days_running(streak),
                                        QObject::tr("A new round comes tomorrow."), true)}),
         Box(copy).padded(0, 4), copied});
}

} // namespace

dice::Date today(const App& app) {
    const QDate date = local_time(app).date();
    return std::chrono::year(date.year()) / date.month() / date.day();
}

WayLook daily_look() {
    return {.way = dice::DailyTable::way,
            .title = [] { return QString("%1"); },
            .words = daily_words,
            .summary = daily_summary};
}

MenuShortcut daily_shortcut(App& app, const SoloGame& game) {
    const bool is_known = app.party.is_read();
    const party::Tally tally =
        is_known ? app.party.book().tallies(app.party.player())[game.name()] : party::Tally();
    const int day = dice::day_number(today(app));
    const int streak = tally.daily_streak_on(day);
    QString tip = tally.daily_day == day ? QObject::tr("You have played today’s round.")
                                         : QObject::tr("Today’s board and dice are the same for everyone.");
    if (streak > 0) {
        tip += ' ' + days_running(streak) + '.';
    }
    const QString figure = streak > 0 ? QString::number(streak) : QObject::tr("new");
    return {.title = QObject::tr("Daily"),
            .picture = streak > 0 ? "shell/art/streak" : "shell/art/daily",
            .figure = is_known ? figure : "…",
            .tip = tip,
            .fresh = is_known && tally.daily_day != day,
            .action = [&app, &game] {
                app.host.open(dice::daily_to_continue(app.party, game.name(), today(app)));
            }};
}

} // namespace parlour::ui
