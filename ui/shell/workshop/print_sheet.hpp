#pragma once

#include "ui/shell/workshop/workshop_host.hpp"
#include "ui/table/printer.hpp"
#include "ui/table/sheet.hpp"

namespace parlour::ui {

/// A work, what else its game needs on the table, and the rules.
std::string pdf_of(const GameListing& game, const Work& work, Printer::Paper paper);

class PrintSheet : public Sheet {
    Q_OBJECT
public:
    PrintSheet(Screen& screen, WorkshopHost& host, const GameListing& game, const Work& work);

private:
    Printer::Paper paper_;
};

} // namespace parlour::ui
