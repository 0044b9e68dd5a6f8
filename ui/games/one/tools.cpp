#include "ui/games/one/listing.hpp"

#include "games/one/design.hpp"
#include "ui/dice/board_editor.hpp"
#include "ui/games/one/ring_item.hpp"
#include "ui/workshop/printer.hpp"

#include <numeric>

namespace parlour::ui::one {
namespace {

class RingCanvas : public CanvasOf<rules::Design, rules::write_ring> {
public:
    RingCanvas() : item_(new RingItem(this, box())) {
        new Drawing(item_, square_at(box().center() - QPointF(90, 0), 170), art("one/art/cat"));
        new Drawing(item_, square_at(box().center() + QPointF(100, 26), 120), art("one/art/mouse"));
    }

    std::vector<Brush> brushes() const override {
        return {{QObject::tr("Plain"), {}, theme::card},
                {QObject::tr("Cheese"), "one/art/cheese", theme::pale_yellow},
                {QObject::tr("Hole"), "one/art/hole", theme::pale_blue},
                {QObject::tr("Trap"), "one/art/trap", theme::pale_red}};
    }
    QString painting_advice() const override {
        return QObject::tr("Pick a kind, then click or drag on the ring, or use the arrows and Enter.");
    }
    std::vector<int> sizes() const override {
        std::vector<int> all(rules::Ring::most_squares - rules::Ring::fewest_squares + 1);
        std::iota(all.begin(), all.end(), rules::Ring::fewest_squares);
        return all;
    }
    QString size_words(int size) const override { return QObject::tr("%1 squares").arg(size); }
    QString chance_words(const QString& percentage) const override {
        return QObject::tr("The cat wins %1").arg(percentage);
    }

    void set_board(const Json& file) override {
        ring_ = rules::read_ring_draft(Field(file));
        squares_ = ring_.squares;
        item_->set_ring(ring_, 0);
    }
    int size() const override { return ring_.size(); }
    void resize(int size) override {
        squares_.resize(rules::Ring::most_squares);
        ring_.squares.assign(squares_.begin(), squares_.begin() + size);
        item_->set_ring(ring_, 0);
    }
    void paint_square(int square, std::size_t brush) override {
        squares_.at(static_cast<std::size_t>(square)) = static_cast<rules::Square>(brush);
        resize(size());
    }
    QString flaw_words(int kind) const override {
        return kind == rules::Design::no_cheese
                   ? QObject::tr("The mouse needs at least one cheese.")
                   : QObject::tr(
                         "Mouseholes cannot be two squares apart: a cat backs off two, and fits in neither.");
    }
    QPainterPath outline(int square) const override { return item_->geometry().outline(square); }

protected:
    const rules::Ring& draft() const override { return ring_; }
    int square_count() const override { return size(); }
    QString square_words(int square) const override {
        return QObject::tr("Square %1: %2")
            .arg(square)
            .arg(brushes().at(static_cast<std::size_t>(ring_[square])).name);
    }

private:
    rules::Ring ring_ = rules::classic_ring();
    /// Also those that a smaller size has cut off, so that going back to a larger one loses nothing.
    std::vector<rules::Square> squares_;
    RingItem* item_;
};

void print_ring(Printer& printer, const Json& file) {
    const rules::Ring ring = rules::read_ring(Field(file));
    QPainter& painter = printer.page(QObject::tr(
        "Cut out the pieces. You also need a dark die for the cat and a light one for the mouse."));
    painter.save();
    painter.translate(Printer::area.center().x(), 480);
    painter.scale(1.32, 1.32);
    draw_ring(painter, {}, ring, 0, printer.saves_ink());
    draw_line(painter, {-180, -90, 360, 100}, "ONE", {90, theme::ink, true});
    draw_text(painter, {-180, 10, 360, 90}, WorkshopFile{.json = file}.name(), {30});
    const RingGeometry shape({}, ring.size());
    const rules::Game::Setup start = rules::Design::usual(ring);
    draw_art(painter, "one/art/cat", square_at(shape.at(start.cat, 208), 50));
    draw_art(painter, "one/art/mouse", square_at(shape.at(start.mouse, 208), 50));
    painter.restore();
    printer.print_token({340, 1000, 120, 120}, art("one/art/cat"));
    printer.print_token({490, 1000, 120, 120}, art("one/art/mouse"));
    for (int cheese = 0; cheese < start.cheeses; ++cheese) {
        printer.print_token({125 + (120.0 * cheese), 1150, 100, 100}, art("one/art/cheese"));
    }
}

} // namespace

WorkshopTools tools() {
    return {
        .kind = "ring",
        .new_words = QObject::tr("New ring"),
        .first_name = QObject::tr("My ring"),
        .blank =
            [] {
                return rules::write_ring({std::vector<rules::Square>(rules::classic_ring().squares.size())});
            },
        .built_in =
            [] {
                return std::vector{
                    built_in_file(QObject::tr("The classic ring"), rules::write_ring(rules::classic_ring()))};
            },
        .check_draft = [](const Json& file) { rules::read_ring_draft(Field(file)); },
        .editor = [](PartyScreen& screen, const Editor::Changed& changed) -> Editor* {
            return new BoardEditor(screen, new RingCanvas, changed);
        },
        .try_out = [](App& app, const WorkshopFile& work) { try_out_board(app, rules::dice_game(), work); },
        .print = print_ring};
}

} // namespace parlour::ui::one
