#pragma once

#include "ui/workshop/printer.hpp"
#include "ui/workshop/tools.hpp"

namespace parlour::ui {

/// A work, what else its game needs on the table, and the rules.
std::string pdf_of(const GameListing& game, const WorkshopFile& work, Printer::Paper paper);

class PrintSheet : public Sheet {
    Q_OBJECT
public:
    PrintSheet(PartyScreen& screen, const GameListing& game, const WorkshopFile& work);

private:
    Printer::Paper paper_;
};

} // namespace parlour::ui
