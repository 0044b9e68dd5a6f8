#pragma once

#include "ui/shell/workshop/workshop_host.hpp"
#include "ui/table/screen.hpp"

namespace parlour::ui {

/// A column for each game: what there is to start from, what the host has made, and printing.
class WorkshopScreen : public Screen {
    Q_OBJECT
public:
    explicit WorkshopScreen(WorkshopHost& host);

private:
    void add_column(const GameListing& game, const QRectF& place, int key);
    void list_works(Group* list, const Craft& craft, std::size_t first);

    WorkshopHost& workshop_;
};

} // namespace parlour::ui
