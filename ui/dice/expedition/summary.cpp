#include "ui/dice/expedition/summary.hpp"

namespace parlour::ui {
namespace {

using dice::Expedition;

Box figure_with(const QString& figure, const QString& meaning, bool lit = false) {
    return Box(new Panel(strip_ground(lit),
                         column({one_line(figure, {30, theme::ink, true}), new Label(meaning, {19})})
                             .spaced(0)
                             .padded(6, 6)))
        .fill();
}

Box score_figure(const dice::SoloView& view, party::Party& party) {
    const Expedition& expedition = expedition_in(view);
    const bool sets_records = std::any_cast<const dice::ExpeditionView&>(view.detail).sets_records;
    const std::map<std::string, int> bests = party.book().tallies(view.player)[view.game()].best;
    const auto best = bests.find(dice::expedition_category(expedition.start()));
    const bool is_best = sets_records && (best == bests.end() || best->second <= expedition.score());
    QString meaning =
        view.helped ? QObject::tr("helped, so no record") : QObject::tr("from a code, so no record");
    if (sets_records) {
        meaning = is_best ? QObject::tr("your best")
                          : QObject::tr("your best is %1").arg(spoken_locale().toString(best->second));
    }
    return figure_with(points_words(expedition.score()), meaning, is_best);
}

/// Luck is counted in rounds won.
QString in_rounds(double amount) {
    const QString size = one_decimal(std::abs(amount));
    return size == one_decimal(0) ? size : (amount > 0 ? "+" : "−") + size;
}

Box pick_column(const SoloGame& game, const Expedition& expedition, std::size_t pick,
                std::span<const double> worths) {
    const auto& [offered, taken] = expedition.picks()[pick];
    std::vector<Box> rows{one_line(QObject::tr("After room %1").arg(pick + 1), {19, theme::soft_ink, true})};
    for (std::size_t option = 0; option < offered.size(); ++option) {
        const Rule charm = charm_card(game, offered[option]);
        const bool best = !worths.empty() && worths[option] == std::ranges::max(worths);
        const QString worth = worths.empty() ? "…" : percent(worths[option]);
        auto* name = one_line(charm.heading, {18, theme::ink, option == taken, left});
        auto* figure = one_line(worth, {19, best ? theme::green.darker(115) : theme::ink, best, left});
        name->keep_quiet();
        figure->keep_quiet();
        auto* cell = new Panel(
            option == taken ? strip_ground(true) : Artist(),
            row({Box(new Drawing(charm.picture)).wide(34).at_least(34, 32), Box(name).fill(), figure})
                .spaced(5)
                .padded(6, 0));
        cell->setToolTip(charm.heading + '\n' + charm.text);
        rows.emplace_back(cell);
    }
    return column(rows).spaced(0);
}

} // namespace

QString summary_headline(const Expedition& expedition) {
    const Expedition::Start& start = expedition.start();
    if (!expedition.is_finished()) {
        return QObject::tr("Out of lives in room %1").arg(expedition.room().number);
    }
    return start.origin == Expedition::Origin::fresh && start.level < dice::expedition_levels
               ? QObject::tr("You made it! Level %1 is open").arg(start.level + 1)
               : QObject::tr("You made it!");
}

Box expedition_summary(const SoloGame& game, const dice::SoloView& view, party::Party& party) {
    const Expedition& expedition = expedition_in(view);
    const auto& review = std::any_cast<const dice::ExpeditionView&>(view.detail).review;
    const dice::ExpeditionReview known = review.value_or(dice::ExpeditionReview());
    const Box figures =
        row({score_figure(view, party),
             figure_with(review ? in_rounds(known.luck) : "…", QObject::tr("wins from the luck of the dice")),
             figure_with(review ? one_decimal(known.judgement.cost) : "…",
                         QObject::tr("wins lost to your choices")),
             figure_with(review ? QString("%1 / %2").arg(known.judgement.best).arg(known.judgement.decisions)
                                : "…",
                         QObject::tr("choices were the best"))})
            .spaced(8);
    std::vector<Box> picks(expedition.picks().size());
    for (std::size_t pick = 0; pick < picks.size(); ++pick) {
        picks[pick] =
            pick_column(game, expedition, pick, review ? known.worths[pick] : std::span<const double>());
    }
    const QString key = QObject::tr(
        "Each charm’s chance against the next opponent. Your pick is in yellow, and the best in green.");
    const std::size_t across = std::clamp<std::size_t>(picks.size(), 1, 4);
    const Box columns =
        by_width(grid(picks, across, 10), grid(picks, std::min<std::size_t>(across, 3), 10), 1000)
            .at_most(330.0 * static_cast<qreal>(across));
    return Box(new Panel(
                   card_ground(20),
                   column({figures, picks.empty() ? Box(nullptr) : Box(new Label(key, {19, theme::soft_ink})),
                           picks.empty() ? Box(nullptr) : columns})
                       .spaced(8)
                       .padded(14)))
        .at_most(1500)
        .aligned(Qt::AlignVCenter);
}

} // namespace parlour::ui
