#include "ui/shell/workshop/workshop_screen.hpp"

#include "ui/shell/listings.hpp"
#include "ui/shell/workshop/print_sheet.hpp"
#include "ui/table/art.hpp"
#include "ui/table/button.hpp"
#include "ui/table/materials.hpp"

namespace parlour::ui {

WorkshopScreen::WorkshopScreen(WorkshopHost& host) : Screen(host), workshop_(host) {
    add_bar(tr("Workshop"), {{tr("Import a file"), Qt::Key_I, [&host] { host.ask_to_import(); }}});
    const qreal pitch = 1250 / static_cast<qreal>(listings().size());
    int key = Qt::Key_1;
    QRectF place(24, 80, pitch - 18, 650);
    for (const GameListing& game : listings()) {
        add_column(game, place, key++);
        place.translate(pitch, 0);
    }
    new Label(root(), {24, 744, 1232, 40},
              tr("Open anything to change it, play it or print it. You can also drop a board, a deck or a "
                 "CSV file here."),
              {22, theme::on_felt});
}

void WorkshopScreen::add_column(const GameListing& game, const QRectF& place, int key) {
    const Craft craft = game.craft();
    auto* column =
        new Drawing(root(), place, [](QPainter& painter, const QRectF& box) { draw_card(painter, box, 20); });
    new Drawing(column, {12, 12, 120, 90}, art(game.tile()));
    new Label(column, {142, 12, place.width() - 152, 90}, game.title, {30, theme::ink, true, left});
    const QRectF first(12, 116, place.width() - 24, 56);
    if (craft.editor == nullptr) {
        new Button(column, first, Button::wood, tr("Print"), key,
                   [this, &game] { open<PrintSheet>(workshop_, game, Work()); });
        new Label(column, {20, 186, place.width() - 40, 200},
                  tr("A card of the gestures for each team, and the rules on one page."),
                  {22, theme::soft_ink, false, top_left});
        return;
    }
    new Button(column, first, Button::wood, craft.new_words, key, [this, craft] {
        Work work = built_in_work(craft.first_name, craft.blank());
        work.file["kind"] = craft.kind;
        workshop_.edit(work);
    });
    list_works(new Group(column, {12, 186, first.width(), 450}), craft, 0);
}

void WorkshopScreen::list_works(Group* list, const Craft& craft, std::size_t first) {
    constexpr std::size_t rows = 7;
    std::vector<Work> works = workshop_.shelf().works(craft.kind);
    for (Work& work : craft.built_in()) {
        work.file["kind"] = craft.kind;
        works.push_back(std::move(work));
    }
    list->clear();
    QRectF row(0, 0, list->box().width(), 50);
    for (std::size_t index = first; index < std::min(works.size(), first + rows); ++index) {
        const Work& work = works[index];
        new Button(list, row, Button::on_card, shown_name(work), 0, [this, work] { workshop_.edit(work); });
        row.translate(0, 57);
    }
    if (works.size() > rows) {
        row.moveTop(400);
        auto* more = new Button(list, row, Button::on_card, tr("More…"), 0,
                                [this, list, craft, next = first + rows < works.size() ? first + rows : 0] {
                                    list_works(list, craft, next);
                                });
        if (first > 0) {
            focus(more);
        }
    }
}

} // namespace parlour::ui
