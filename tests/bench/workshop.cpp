#include "catalogue/catalogue.hpp"
#include "games/one/design.hpp"
#include "games/xob/design.hpp"
#include "tests/bench/bench.hpp"
#include "ui/party/files.hpp"
#include "ui/shell/data_folder.hpp"
#include "ui/shell/listings.hpp"
#include "ui/workshop/print_sheet.hpp"
#include "ui/workshop/workshop_store.hpp"

#include "engine/file.hpp"
#include "engine/readers.hpp"
#include <QApplication>
#include <QTemporaryDir>

namespace parlour::bench {
namespace {

std::string csv_of(int cards) {
    std::string text = "deck,feature 1,feature 2\n";
    for (int card = 0; card < cards; ++card) {
        text += "red,feature " + std::to_string(card) + ",\"soft, white\"\n";
    }
    return text;
}

/// Until the deck is in the workshop, on the disk.
double import_time(const std::string& bytes) {
    const QTemporaryDir folder;
    ui::DataFolder disk(folder.path());
    party::Store store(disk);
    ui::WorkshopStore shelf(store, ui::listings);
    return median(timed(5, [&] {
        Warnings warnings;
        shelf.import(document_in(bytes, warnings), "Deck");
    }));
}

void measure_workbooks() {
    for (const std::string kind : {"xlsx", "ods"}) {
        const double few = import_time(read_file(PARLOUR_SAMPLES "/lists/1000-cards." + kind));
        const double many = import_time(read_file(PARLOUR_SAMPLES "/lists/10000-cards." + kind));
        report("Import 10,000 cards from ." + kind, many, "ms", 1000);
        report("The same against 1,000", many / few, "times", 15);
    }
    const std::string too_large = read_file(PARLOUR_SAMPLES "/lists/too-large.xlsx");
    report("Refuse a workbook that unpacks past 64 MB",
           median(timed(3, [&] { readers().read_workbook(too_large); })), "ms", 1000);
}

template <class Design>
double rating_time(const typename Design::Board& board) {
    return median(timed(9, [&] {
        dice::chance_on<Design>(board);
        dice::typical_turns<Design>(board);
    }));
}

} // namespace

void measure_workshop() {
    int count = 0;
    const QApplication application(count, nullptr);
    report("Import 1,000 cards from CSV", import_time(csv_of(1'000)), "ms");
    report("Import 10,000 cards from CSV", import_time(csv_of(10'000)), "ms", 1000);
    measure_workbooks();
    report("Odds and length of the classic ring", rating_time<one::Design>(one::classic_ring()), "ms", 150);
    report("Odds and length of the classic cube", rating_time<xob::Design>(xob::classic_cube()), "ms", 150);
    Seed seed = 0;
    report("Invent a hard ring of 24 squares",
           median(timed(5, [&] { dice::invent<one::Design>(24, 0.3, ++seed); })), "ms");
    report("Invent an easy ring of 60 squares",
           median(timed(5, [&] { dice::invent<one::Design>(60, 0.75, ++seed); })), "ms");
    report("Invent a hard big cube", median(timed(5, [&] { dice::invent<xob::Design>(12, 0.3, ++seed); })),
           "ms");
    const ui::GameListing& game = *ui::find_listing("soqquadro");
    report("108 cards as a PDF",
           median(timed(3, [&] { ui::pdf_of(game, game.tools().built_in().front(), {}); })), "ms", 2000);
}

} // namespace parlour::bench
