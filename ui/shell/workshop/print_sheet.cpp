#include "ui/shell/workshop/print_sheet.hpp"

#include "ui/table/art.hpp"
#include "ui/table/choice.hpp"

#include <QBuffer>

namespace parlour::ui {

std::string pdf_of(const GameListing& game, const Work& work, Printer::Paper paper) {
    QBuffer out;
    out.open(QIODevice::WriteOnly);
    {
        Printer printer(out, work.name().isEmpty() ? game.title : work.name(), paper);
        game.craft().print(printer, work.file);
        printer.print_rules(game.title, game.rulebook());
    }
    return out.data().toStdString();
}

PrintSheet::PrintSheet(Screen& screen, WorkshopHost& host, const GameListing& game, const Work& work)
    : Sheet(screen, tr("Print and play"), {860, 400}) {
    const QLocale::Territory here = QLocale::system().territory();
    const bool letter = here == QLocale::UnitedStates || here == QLocale::Canada || here == QLocale::Mexico;
    paper_.size = letter ? QPageSize::Letter : QPageSize::A4;
    new Drawing(page(), {margin, top, 170, 170}, art("shell/art/print"));
    new Choice(page(), {230, top, 594, 54}, tr("Paper"), {"A4", "Letter"}, letter ? 1 : 0,
               [this](int index) { paper_.size = index == 1 ? QPageSize::Letter : QPageSize::A4; });
    new Choice(page(), {230, top + 64, 594, 54}, tr("Ink"), {tr("Full colour"), tr("Save ink")}, 0,
               [this](int index) { paper_.saves_ink = index == 1; });
    new Label(page(), {238, top + 128, 586, 64},
              tr("The PDF has the pieces, and the rules on its last page. Print it at actual size."),
              {21, theme::soft_ink, false, left});
    add_main_button(tr("Make the PDF"), [this, &host, &game, work] {
        host.ask_to_write(work.name().isEmpty() ? game.title : work.name(), "pdf",
                          [&game, work, paper = paper_] { return pdf_of(game, work, paper); });
    });
}

} // namespace parlour::ui
