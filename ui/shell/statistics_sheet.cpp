#include "ui/shell/statistics_sheet.hpp"

#include "ui/shell/listings.hpp"
#include "ui/table/art.hpp"
#include "ui/table/choice.hpp"
#include "ui/table/host.hpp"
#include "ui/table/screen.hpp"
#include "ui/table/solo/more_sheet.hpp"

#include <QDateTime>

namespace parlour::ui {
namespace {

constexpr qreal record_left = 500;
constexpr qreal record_width = 684;

QString guest_name(const std::string& name) {
    return name.empty() ? StatisticsSheet::tr("No name") : isolated(to_qt(name));
}

QStringList figures_of(const Statistics::Tally& tally, const GameListing& game) {
    const QString none = "–";
    if (tally.rounds == 0) {
        return {7, none};
    }
    int stars = 0;
    for (const auto& [stage, earned] : tally.stars) {
        stars += earned;
    }
    return {QString::number(tally.rounds),
            QString::number(tally.wins),
            QString::number(tally.streak),
            QString::number(tally.longest_streak),
            tally.best ? game.best_words(*tally.best) : none,
            tally.choices.made > 0
                ? QString::number(qRound(100.0 * tally.choices.best / tally.choices.made)) + '%'
                : none,
            tally.stars.empty() ? none : QString::number(stars)};
}

} // namespace

StatisticsSheet::StatisticsSheet(Screen& screen)
    : Sheet(screen, tr("Tonight"), {1220, 750}), record_(new Group(page())) {
    const Statistics& statistics = screen.host().statistics();
    add_tonight(statistics.tonight(QDateTime::currentSecsSinceEpoch()));
    new Label(page(), {record_left, 24, 500, 48}, tr("All time"), {36, theme::ink, true, left});
    new Label(page(), {margin, 660, 830, 64},
              tr("A win is worth 1 point in ONE and Xob, 3 in Quadropus and 5 in Soqquadro. The evening ends "
                 "after six hours without a game."),
              {20, theme::soft_ink, false, left});
    add_main_button(tr("Back"), [&screen] { screen.close_sheet(); });

    std::vector<std::string> names;
    QStringList shown;
    for (const Statistics::Guest& guest : statistics.guests()) {
        names.push_back(guest.name);
        shown << guest_name(guest.name);
    }
    if (names.empty()) {
        names.emplace_back();
        shown << guest_name({});
    }
    const auto current = std::ranges::find(names, screen.host().settings().get(guest_setting, std::string()));
    const auto first = current == names.end() ? 0 : current - names.begin();
    offer_focus(new Choice(page(), {record_left, top + 4, record_width, 50}, {}, shown,
                           static_cast<int>(first),
                           [this, names](int index) { show_guest(names[static_cast<std::size_t>(index)]); }));
    show_guest(names[static_cast<std::size_t>(first)]);
}

void StatisticsSheet::add_tonight(const std::vector<Statistics::Score>& scores) {
    constexpr std::size_t rows = 12;
    if (scores.empty()) {
        new Drawing(page(), {166, 200, 170, 170}, art("shell/art/trophy"));
        new Label(page(), {margin + 30, 390, 370, 100}, tr("Finish any game to get on the board."),
                  {26, theme::soft_ink});
    }
    QRectF place(margin, top + 4, 430, 42);
    for (const Statistics::Score& score : std::span(scores).first(std::min(rows, scores.size()))) {
        const auto rank =
            1 + std::ranges::count_if(scores, [&](const auto& other) { return other.points > score.points; });
        auto* row = new Drawing(
            page(), place, [leads = rank == 1 && score.points > 0](QPainter& painter, const QRectF& box) {
                fill_rounded(painter, box, 10,
                             leads ? theme::pale_yellow : theme::faded(theme::card_shade, 0.55));
            });
        new Label(row, {14, 0, 216, 42}, QString("%1. %2").arg(rank).arg(guest_name(score.name)),
                  {24, theme::ink, true, left});
        new Label(row, {232, 0, 130, 42}, tr("won %1 of %2").arg(score.wins).arg(score.rounds),
                  {18, theme::soft_ink, false, right});
        new Label(row, {364, 0, 52, 42}, QString::number(score.points), {28, theme::ink, true, right});
        place.translate(0, 46);
    }
}

void StatisticsSheet::show_guest(const std::string& name) {
    record_->clear();
    constexpr qreal first_row = 240;
    constexpr qreal pitch = 58;
    qreal y = first_row;
    for (const QString& heading : {tr("Played"), tr("Won"), tr("Wins in a row"), tr("Longest streak"),
                                   tr("Best result"), tr("Best choices"), tr("Tour stars")}) {
        auto* row = new Drawing(record_, {record_left, y, record_width, pitch - 4},
                                [](QPainter& painter, const QRectF& box) {
                                    fill_rounded(painter, box, 10, theme::faded(theme::card_shade, 0.45));
                                });
        new Label(row, {14, 0, 160, pitch - 4}, heading, {21, theme::ink, false, left});
        y += pitch;
    }
    QRectF cell(record_left + 176, 0, 126, pitch - 4);
    for (const GameListing& game : listings()) {
        new Drawing(record_, {cell.left(), 154, cell.width(), 52}, art(game.tile()));
        new Label(record_, {cell.left(), 206, cell.width(), 30}, game.title, {21, theme::ink, true});
        cell.moveTop(first_row);
        for (const QString& figure : figures_of(screen().host().statistics().tally(name, game.name), game)) {
            new Label(record_, cell, figure, {23, theme::ink, true});
            cell.translate(0, pitch);
        }
        cell.translate(cell.width(), 0);
    }
}

} // namespace parlour::ui
