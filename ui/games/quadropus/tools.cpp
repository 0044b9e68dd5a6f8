#include "ui/games/quadropus/listing.hpp"

#include "ui/games/quadropus/look.hpp"
#include "ui/games/quadropus/words.hpp"
#include "ui/workshop/printer.hpp"
#include "ui/workshop/tools.hpp"

namespace parlour::ui::quadropus {
namespace {

void print_gesture_cards(Printer& printer, const Json& /*file*/) {
    QPainter& painter = printer.page(QObject::tr("A card for each team."));
    QRectF card(0, 0, Printer::area.width(), 615);
    for (const Team team : rules::both_teams) {
        outline_rounded(painter, inset(card, 3), 30, QPen(colour_of(team), printer.saves_ink() ? 1 : 8));
        draw_line(painter, {0, card.top() + 24, card.width(), 80}, "Quadropus · " + name_of(team),
                  {54, colour_of(team), true});
        QRectF column(31, card.top() + 130, 222, 200);
        for (const Symbol symbol : rules::all_symbols) {
            if (printer.saves_ink()) {
                draw_art(painter, picture_of(symbol), inset(column, 30));
            } else {
                draw_hand(painter, inset(column, 8), symbol, team);
            }
            draw_line(painter, {column.left(), column.bottom() + 6, column.width(), 50}, name_of(symbol),
                      {38, theme::ink, true});
            draw_text(painter, {column.left() + 8, column.bottom() + 56, column.width() - 16, 80},
                      prey_of(rules::Chart::classic, symbol),
                      {26, theme::ink, false, Qt::AlignHCenter | Qt::AlignTop});
            column.translate(column.width(), 0);
        }
        draw_text(painter, {60, card.bottom() - 130, card.width() - 120, 100},
                  QObject::tr("Each of your hands meets the same hand of the other team. On a tie, you may "
                              "swap that hand’s symbol with another of yours."),
                  {26});
        card.translate(0, 655);
    }
}

} // namespace

WorkshopTools tools() {
    return {.print_words = QObject::tr("A card of the gestures for each team, and the rules on one page."),
            .print = print_gesture_cards};
}

} // namespace parlour::ui::quadropus
