#include "ui/workshop/print_sheet.hpp"

#include "ui/kit/choice.hpp"
#include "ui/kit/question_sheet.hpp"
#include "ui/party/files.hpp"

#include <QDesktopServices>
#include <QDir>
#include <QUrl>

namespace parlour::ui {

PrintJob::PrintJob(const GameListing& game, const WorkshopFile& work, Printer::Paper paper) {
    const WorkshopTools tools = game.tools();
    if (tools.print_in_steps != nullptr) {
        steps_ = tools.print_in_steps(work.json);
    } else {
        steps_.emplace_back(
            [print = tools.print, file = work.json](Printer& printer) { print(printer, file); });
    }
    steps_.emplace_back([&game](Printer& printer) { printer.print_rules(game.title, game.rulebook()); });
    out_.open(QIODevice::WriteOnly);
    printer_ = std::make_unique<Printer>(out_, work.name().isEmpty() ? game.title : work.name(), paper);
}

void PrintJob::step() {
    steps_.at(next_++)(*printer_);
    if (is_done()) {
        printer_.reset();
    }
}

std::string pdf_of(const GameListing& game, const WorkshopFile& work, Printer::Paper paper) {
    PrintJob job(game, work, paper);
    while (!job.is_done()) {
        job.step();
    }
    return job.pdf();
}

PrintingSheet::PrintingSheet(PartyScreen& screen, const GameListing& game, const WorkshopFile& work,
                             Printer::Paper paper, QString path)
    : PartySheet(screen, tr("Making the PDF"), {700, 0}), job_(game, work, paper), path_(std::move(path)),
      words_(new Label(with_percent_sign("0"), {30, theme::ink, true})) {
    words_->keep_quiet();
    add_foot_button(tr("Cancel"), shortcut::cancel, [this] { close(); });
    lay(column({words_, Box(gauge_).tall(26)}).padded(0, 12));
    steps_.callOnTimeout(this, &PrintingSheet::go_on);
    steps_.start(0);
}

void PrintingSheet::go_on() {
    if (screen().sheet() != this) {
        return;
    }
    job_.step();
    if (const QString figure = with_percent_sign(QString::number(qRound(100 * job_.share_done())));
        figure != words_->caption()) {
        words_->set_text(figure);
        gauge_->redraw([share = job_.share_done()](QPainter& painter, const QRectF& box) {
            draw_gauge(painter, box, share, theme::brass);
        });
    }
    if (job_.is_done()) {
        steps_.stop();
        finish();
    }
}

void PrintingSheet::finish() {
    PartyScreen& under = screen();
    const QString shown = QDir::toNativeSeparators(path_);
    if (const std::optional<QString> failure = write_atomically(path_, job_.pdf())) {
        close();
        under.notify(tr("%1 was not saved: %2.").arg(shown, *failure));
        return;
    }
    const Callback open = [&under, file = QUrl::fromLocalFile(path_)] {
        const bool opened = QDesktopServices::openUrl(file);
        under.close_sheets();
        if (!opened) {
            under.notify(tr("No program on this computer opens PDF files."));
        }
    };
    under.open<QuestionSheet>(tr("The PDF is ready"), tr("Saved as %1.").arg(shown),
                              QuestionSheet::Answers{{tr("Open it"), shortcut::next, open}});
}

PrintSheet::PrintSheet(PartyScreen& screen, const GameListing& game, const WorkshopFile& work)
    : Sheet(screen, tr("Print and play"), {860, 0}), paper_(Printer::usual_paper()) {
    add_main_button(tr("Make the PDF"), [this, &screen, &game, work] {
        screen.app().files.ask_where(
            work.name().isEmpty() ? game.title : work.name(), "pdf",
            [under = QPointer(&screen), &game, work, paper = paper_](const QString& path) {
                if (under) {
                    under->open<PrintingSheet>(game, work, paper, path);
                }
            });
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
