#include "ui/games/soqquadro/listing.hpp"

#include "games/soqquadro/deck_csv.hpp"
#include "ui/games/soqquadro/deck_editor.hpp"
#include "ui/games/soqquadro/list_sheet.hpp"
#include "ui/games/soqquadro/setup_screen.hpp"
#include "ui/games/soqquadro/words.hpp"
#include "ui/workshop/printer.hpp"

namespace parlour::ui::soqquadro {
namespace {

/// Ten cards of 86 by 48 mm, centred on the page.
constexpr QRectF card_grid{45, 35, 860, 1200};
constexpr int grid_rows = 5;
constexpr std::size_t cards_a_page = 10;

QRectF grid_cell(std::size_t index, bool mirrored) {
    const QSizeF size(card_grid.width() / 2, card_grid.height() / grid_rows);
    const std::size_t row = index / 2;
    const bool on_the_right = (index % 2 == 1) != mirrored;
    return {card_grid.topLeft() +
                QPointF(on_the_right ? size.width() : 0, size.height() * static_cast<qreal>(row)),
            size};
}

void draw_cut_marks(QPainter& painter) {
    painter.setPen(QPen(Qt::black, 0.8));
    for (const qreal x : {card_grid.left(), card_grid.center().x(), card_grid.right()}) {
        painter.drawLines({QLineF(x, 0, x, card_grid.top() - 6),
                           QLineF(x, card_grid.bottom() + 6, x, Printer::area.bottom())});
    }
    for (int row = 0; row <= grid_rows; ++row) {
        const qreal y = card_grid.top() + (card_grid.height() * row / grid_rows);
        painter.drawLines({QLineF(0, y, card_grid.left() - 6, y),
                           QLineF(card_grid.right() + 6, y, Printer::area.right(), y)});
    }
}

void print_cards(Printer& printer, std::span<const rules::Card> cards, const QString& name) {
    QPainter& painter =
        printer.page(QObject::tr("Print on both sides, flipping on the long edge, and cut along the marks."));
    draw_cut_marks(painter);
    for (std::size_t index = 0; index < cards.size(); ++index) {
        const QRectF face = grid_cell(index, false).adjusted(12, 12, -12, -28);
        draw_card_face(painter, face, cards[index]);
        draw_line(painter, {face.bottomLeft(), QSizeF(face.width(), 20)}, name, {14, theme::soft_ink});
    }
    printer.page();
    for (std::size_t index = 0; index < cards.size(); ++index) {
        const rules::Deck deck = cards[index].deck;
        const QRectF back = inset(grid_cell(index, true), 14);
        if (printer.saves_ink()) {
            outline_rounded(painter, back, 16, QPen(colour_of(deck), 5));
        } else {
            fill_rounded(painter, back, 16, colour_of(deck));
        }
        const QColor ink = printer.saves_ink() ? theme::ink : ink_on(deck);
        draw_line(painter, back.adjusted(0, 10, 0, -70), QString::number(rules::value_of(deck)),
                  {120, ink, true});
        draw_line(painter, back.adjusted(0, 128, 0, -44), "Soqquadro · " + name_of(deck), {30, ink, true});
        draw_line(painter, back.adjusted(12, 166, -12, -10), name, {24, ink});
    }
}

void print_scorepath(Printer& printer, bool coloured) {
    constexpr int columns = 4;
    constexpr QSizeF pitch(236, 218);
    QPainter& painter = printer.page(
        coloured ? QObject::tr("The coloured side, for the Extreme game.")
                 : QObject::tr("The white side. Cut out the pawns, or use any six small things."));
    const auto box_of = [&](int number) {
        const int row = number / columns;
        const int column = row % 2 == 0 ? number % columns : columns - 1 - (number % columns);
        return inset({QPointF(3 + (column * pitch.width()), row * pitch.height()), pitch}, 16);
    };
    for (int number = 1; number <= rules::final_box + 2; ++number) {
        painter.setPen(QPen(theme::ink, 8));
        painter.drawLine(box_of(number - 1).center(), box_of(number).center());
    }
    for (int number = 0; number <= rules::final_box + 2; ++number) {
        const bool tinted = coloured && number < rules::final_box;
        const rules::Deck deck = rules::colour_of_box(std::min(number, rules::final_box - 1));
        const QRectF box = box_of(number);
        fill_rounded(painter, box, 20, tinted && !printer.saves_ink() ? colour_of(deck) : QColor(Qt::white));
        outline_rounded(painter, box, 20, tinted ? QPen(colour_of(deck), 6) : QPen(theme::ink, 3));
        const QColor ink = tinted && !printer.saves_ink() ? ink_on(deck) : theme::ink;
        draw_line(painter, box.adjusted(0, 0, 0, -60), QString::number(number), {84, ink, true});
        if (number == rules::final_box) {
            draw_art(painter, "shell/art/trophy", square_at(box.center() + QPointF(0, 52), 70));
        } else if (tinted) {
            draw_line(painter, box.adjusted(8, 120, -8, -10), name_of(deck), {28, ink, true});
        }
    }
    for (const int first : rules::challenge_boxes) {
        const QPointF border = (box_of(first - 1).center() + box_of(first).center()) / 2;
        fill_disc(painter, border, 36, theme::violet);
        draw_line(painter, square_at(border, 64), "QQ", {30, Qt::white, true});
    }
    for (int pawn = 0; pawn < 6 && !coloured; ++pawn) {
        printer.print_token({40 + (150.0 * pawn), 1130, 120, 120},
                            drawn(draw_pawn, static_cast<rules::Colour>(pawn)));
    }
}

std::vector<PrintStep> print_deck(const Json& file) {
    const auto cards = std::make_shared<const rules::Cards>(rules::read_cards(Field(file)["cards"]));
    const QString name = to_qt(Field::forgiving(file)["name"].text_or()).simplified();
    std::vector<PrintStep> steps;
    for (std::size_t first = 0; first < cards->size(); first += cards_a_page) {
        steps.emplace_back([cards, first, name](Printer& printer) {
            print_cards(printer,
                        std::span(*cards).subspan(first, std::min(cards_a_page, cards->size() - first)),
                        name);
        });
    }
    steps.emplace_back([](Printer& printer) {
        print_scorepath(printer, false);
        print_scorepath(printer, true);
    });
    return steps;
}

/// `set` is its name in a record's `table.cards`.
WorkshopFile set_called(const char* set, const QString& name) {
    return built_in_file(name, {{"set", set}, {"cards", rules::write_cards(local_set(set))}});
}

void try_out_deck(App& app, const WorkshopFile& work) {
    app.host.begin(std::make_unique<rules::GameSetup>(
        app.party, NewGame{app.host.fresh_seed()},
        Field::forgiving(work.json)["set"].text_or(work.id.toStdString())));
}

} // namespace

WorkshopTools tools() {
    return {.kind = "deck",
            .new_words = QObject::tr("New deck"),
            .first_name = QObject::tr("My deck"),
            .blank = [] { return Json{{"cards", Json::array()}}; },
            .built_in =
                [] {
                    return std::vector{set_called("house", QObject::tr("The house set")),
                                       set_called("pictures", QObject::tr("The picture set")),
                                       set_called("garden", QObject::tr("The garden set"))};
                },
            .check_draft = [](const Json& file) { rules::read_draft_cards(file); },
            .editor = [](PartyScreen& screen, const Editor::Changed&) -> Editor* {
                return new DeckEditor(screen);
            },
            .tidy_draft = rules::drop_blank_cards,
            .try_out = try_out_deck,
            .print_in_steps = print_deck,
            .as_csv = [](const Json& file, char separator) -> std::optional<std::string> {
                const rules::Cards cards = rules::read_cards(Field(file)["cards"]);
                return rules::size_of_pictures(cards) > 0
                           ? std::nullopt
                           : std::optional(rules::deck_as_csv(cards, separator));
            },
            .preview_list = [](PartyScreen& screen,
                               const BroughtList& list) { ListSheet::open_on(screen, list); }};
}

} // namespace parlour::ui::soqquadro
