#pragma once

#include "ui/party/party_screen.hpp"
#include "ui/workshop/printer.hpp"
#include "ui/workshop/tools.hpp"

#include <QBuffer>
#include <QTimer>

namespace parlour::ui {

/// Makes a PDF a little at a time: a work, what else its game needs on the table, and the rules.
class PrintJob {
public:
    PrintJob(const GameListing& game, const WorkshopFile& work, Printer::Paper paper);

    void step();
    double share_done() const { return static_cast<double>(next_) / static_cast<double>(steps_.size()); }
    bool is_done() const { return next_ == steps_.size(); }
    std::string pdf() const { return out_.data().toStdString(); }

private:
    std::vector<PrintStep> steps_;
    std::size_t next_ = 0;
    QBuffer out_;
    std::unique_ptr<Printer> printer_;
};

std::string pdf_of(const GameListing& game, const WorkshopFile& work, Printer::Paper paper);

class PrintSheet : public Sheet {
    Q_OBJECT
public:
    PrintSheet(PartyScreen& screen, const GameListing& game, const WorkshopFile& work);

private:
    Printer::Paper paper_;
};

/// Shows a job's progress, saves its PDF, and offers to open that. Closing it cancels, and nothing is
/// written.
class PrintingSheet : public PartySheet {
    Q_OBJECT
public:
    PrintingSheet(PartyScreen& screen, const GameListing& game, const WorkshopFile& work,
                  Printer::Paper paper, QString path);

private:
    void go_on();
    void finish();

    PrintJob job_;
    QString path_;
    Label* words_;
    Drawing* gauge_ = new Drawing;
    QTimer steps_;
};

} // namespace parlour::ui
