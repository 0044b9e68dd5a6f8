#include "ui/dice/log_sheet.hpp"

#include "ui/kit/pager.hpp"

namespace parlour::ui {
namespace {

Item* log_row(const LogLine& line, const DiceLook& look) {
    auto* dice = new Drawing([look, dice = line.dice](QPainter& painter, const QRectF&) {
        draw_die_face(painter, {0, 0, 38, 38}, look[0], dice[0]);
        draw_die_face(painter, {46, 0, 38, 38}, look[1], dice[1]);
    });
    return new Panel(
        strip_ground(),
        row({Box(one_line(LogSheet::tr("Turn %1").arg(line.turn), {19, theme::soft_ink, true, left}))
                 .at_least(84 * text_scale()),
             Box(dice).wide(84).tall(38), Box(new Label(line.story, {19, theme::ink, false, left})).fill()})
            .padded(12, 0));
}

} // namespace

LogSheet::LogSheet(Screen& screen, const SoloWords& words, const dice::SoloView& view,
                   const std::optional<std::string>& code)
    : Sheet(screen, tr("The throws so far"), {1100, 740}) {

    const std::vector<LogLine> lines = words.log(view.round);
    add_foot_note(view.seed ? tr("Seed %1").arg(*view.seed) + (code ? " · " + to_qt(*code) : QString())
                            : tr("The seed is shown once the round is over."));
    add_main_button(tr("Back to the game"));
    if (lines.empty()) {
        lay(new Label(tr("Nothing has been thrown yet."), {26, theme::soft_ink}));
        return;
    }
    const auto height = [](qreal width) {
        return (line_height(19) * (width < 800 * text_scale() ? 3 : 2)) + 2;
    };
    auto* rows = new Pager(
        {.size = {2000, 0}, .height_for = height, .gap = 4}, lines.size(),
        [lines, look = words.dice(view.round)](std::size_t index) { return log_row(lines[index], look); });
    rows->show_index(lines.size() - 1);
    lay(rows);
}

} // namespace parlour::ui
