#include "ui/workshop/print_sheet.hpp"

#include "ui/kit/art.hpp"
#include "ui/kit/choice.hpp"

#include <QBuffer>

#include <QLocale>

namespace parlour::ui {

std::string pdf_of(const GameListing& game, const WorkshopFile& work, Printer::Paper paper) {
    QBuffer out;
    out.open(QIODevice::WriteOnly);
    {
        Printer printer(out, work.name().isEmpty() ? game.title : work.name(), paper);
        game.tools().print(printer, work.json);
        printer.print_rules(game.title, game.rulebook());
    }
    return out.data().toStdString();
}

PrintSheet::PrintSheet(PartyScreen& screen, const GameListing& game, const WorkshopFile& work)
    : Sheet(screen, tr("Print and play"), {860, 0}), paper_(Printer::usual_paper()) {
    add_main_button(tr("Make the PDF"), [this, &host = screen.host(), &game, work] {
        host.files.ask_to_write(work.name().isEmpty() ? game.title : work.name(), "pdf",
                                [&game, work, paper = paper_] { return pdf_of(game, work, paper); });
    });
    const Box choices = column(
        {new Choice(tr("Paper"), {"A4", "Letter"}, paper_.size == QPageSize::Letter ? 1 : 0,
                    [this](int index) { paper_.size = index == 1 ? QPageSize::Letter : QPageSize::A4; }),
         new Choice(tr("Ink"), {tr("Full colour"), tr("Save ink")}, 0,
                    [this](int index) { paper_.saves_ink = index == 1; }),
         new Label(tr("The PDF has the pieces, and the rules on its last page. Print it at actual size."),
                   {21, theme::soft_ink, false, left})});
    lay(row({Box(new Drawing(art("shell/art/print"))).wide(160), choices.fill()}).spaced(20));
}

} // namespace parlour::ui
