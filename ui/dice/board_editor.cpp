#include "ui/dice/board_editor.hpp"

#include "ui/party/drawn_control.hpp"

#include <QGraphicsSceneMouseEvent>
#include <QRandomGenerator>

namespace parlour::ui {
namespace {

constexpr std::array difficulty_chances{0.75, 0.5, 0.3};

DrawnControl* brush_key(const Canvas::Brush& brush, int key, Callback choose) {
    const auto look = [brush](QPainter& painter, const QRectF& box, const DrawnControl& self) {
        const qreal width = box.width();
        fill_rounded(painter, box, 10, brush.ground);
        outline_rounded(painter, inset(box, 1), 10,
                        self.checked() ? QPen(theme::ink, 4) : QPen(theme::card_shade, 2));
        if (!brush.picture.isEmpty()) {
            draw_art(painter, brush.picture, square_at({width / 2, 28}, 44));
        }
        draw_line(painter, {2, 50, width - 4, line_height(18)}, brush.name, {18, theme::ink, self.checked()});
        const QRectF cap = square_at({width / 2, box.bottom() - 6 - (keycap_height() / 2)}, keycap_height());
        draw_keycap(painter, cap, self.key_legend(), theme::ink);
    };
    auto* made = new DrawnControl(brush.name, 10, look, std::move(choose));
    made->set_key(key);
    made->lay(Box().at_least(text_size(brush.name, {18, {}, true}).width() + 8,
                             58 + line_height(18) + keycap_height()));
    return made;
}

} // namespace

Canvas::Canvas()
    : marks_(new Drawing(this, {0, 0, 824, 716}, [this](QPainter& painter, const QRectF&) {
          for (const dice::Flaw& flaw : flaws()) {
              for (const int square : flaw.squares) {
                  painter.strokePath(outline(square), QPen(Qt::white, 9));
                  painter.strokePath(outline(square), QPen(theme::red, 6));
              }
          }
          if (focused()) {
              painter.strokePath(outline(cursor_ % square_count()), QPen(theme::focus, 5));
          }
      })) {
    place(marks_->box());
    marks_->setZValue(1);
    setObjectName("canvas");
}

bool Canvas::step(int direction) {
    cursor_ = (cursor_ + direction + square_count()) % square_count();
    mark();
    return true;
}

void Canvas::set_focused(bool focused) {
    Control::set_focused(focused);
    mark();
}

std::optional<int> Canvas::square_under(QPointF point) const {
    for (int square = 0; square < square_count(); ++square) {
        if (outline(square).contains(point)) {
            return square;
        }
    }
    return std::nullopt;
}

void Canvas::mousePressEvent(QGraphicsSceneMouseEvent* event) {
    if (const std::optional<int> square = square_under(event->pos())) {
        cursor_ = *square;
        Q_EMIT touched(cursor_, true);
    }
}

void Canvas::mouseMoveEvent(QGraphicsSceneMouseEvent* event) {
    if (const std::optional<int> square = square_under(event->pos()); square && square != cursor_) {
        cursor_ = *square;
        Q_EMIT touched(cursor_, false);
    }
}

BoardEditor::BoardEditor(Screen& screen, Canvas* canvas, Changed changed)
    : Editor(&screen), canvas_(canvas), changed_(std::move(changed)), size_(new Panel),
      headline_(new Label({}, {27, theme::ink, true})), remark_(new Label({}, {20})) {
    connect(canvas, &Canvas::touched, this, &BoardEditor::touch);
}

Box BoardEditor::controls() {
    auto* difficulty = new Choice({}, {tr("Easy"), tr("Even"), tr("Hard")}, 1,
                                  [this](int index) { difficulty_ = static_cast<std::size_t>(index); });
    auto* invention = new Button(Button::wood, tr("Make me one"), shortcut::invent, [this] { invent(); });
    return new Panel(card_ground(),
                     column({brushes(), new Label(canvas_->painting_advice(), {18, theme::soft_ink}), size_,
                             column({headline_, remark_})
                                 .spaced(0)
                                 .grow()
                                 .at_least(0, line_height(27) + (2 * line_height(20))),
                             flow({Box(difficulty).grow(), Box(invention).grow()}).spaced(8)})
                         .spaced(8)
                         .padded(12));
}

Box BoardEditor::brushes() {
    auto* keys = new Panel;
    std::vector<Box> boxes;
    for (const Canvas::Brush& brush : canvas_->brushes()) {
        const std::size_t index = boxes.size();
        const Callback choose = [this, index, keys] {
            brush_ = index;
            std::ranges::for_each(keys->childItems(), [](QGraphicsItem* key) { key->update(); });
        };
        DrawnControl* key = brush_key(brush, shortcut::first_choice + static_cast<int>(index), choose);
        key->checkable(QAccessible::RadioButton, [this, index] { return brush_ == index; });
        boxes.push_back(Box(key).grow());
    }
    keys->lay(row(boxes).spaced(4));
    return keys;
}

void BoardEditor::present(const Json& file) {
    canvas_->set_board(file);
    show_size();
    review();
}

void BoardEditor::show_size() {
    Answers<int> sizes;
    for (const int size : canvas_->sizes()) {
        sizes.emplace_back(size, canvas_->size_words(size));
    }
    size_->replace(value_choice({}, sizes, canvas_->size(), [this](int size) {
        canvas_->resize(size);
        edited("size");
    }));
}

void BoardEditor::touch(int square, bool first) {
    strokes_ += first ? 1 : 0;
    canvas_->paint_square(square, brush_);
    edited("stroke " + QString::number(strokes_));
}

void BoardEditor::edited(const QString& run) {
    review();
    changed_(canvas_->board(), run);
}

QString BoardEditor::flaw() const {
    const std::vector<dice::Flaw> flaws = canvas_->flaws();
    return flaws.empty() ? QString() : canvas_->flaw_words(flaws.front().kind);
}

void BoardEditor::review() {
    const std::optional<double> wanted = std::exchange(wanted_, std::nullopt);
    canvas_->mark();
    worker_.cancel();
    if (const QString why = flaw(); !why.isEmpty()) {
        headline_->set_text(tr("Not playable yet"));
        remark_->set_text(why);
        return;
    }
    headline_->set_text("…");
    remark_->set_text({});
    worker_.start([this, wanted, rate = canvas_->rater()](const std::atomic_bool& cancelled) -> Callback {
        return [this, wanted, rating = rate({.cancel = &cancelled})] {
            QString remark = rating.turns < dice::longest_measured_round
                                 ? tr("A typical round takes %n turns.", nullptr, rating.turns)
                                 : tr("A typical round takes over %1 turns.").arg(rating.turns);
            if (wanted && std::abs(*wanted - rating.chance) > dice::near_enough) {
                remark += ' ' + tr("This is the nearest to %1 at this size.").arg(percent(*wanted));
            }
            headline_->set_text(canvas_->chance_words(percent(rating.chance)));
            remark_->set_text(remark);
        };
    });
}

void BoardEditor::invent() {
    const double chance = difficulty_chances.at(difficulty_);
    headline_->set_text(tr("Making one…"));
    remark_->set_text({});
    worker_.start([this, chance, make = canvas_->inventor(chance, QRandomGenerator::global()->generate())](
                      const std::atomic_bool& cancelled) -> Callback {
        return [this, chance, board = make({.cancel = &cancelled})] {
            canvas_->set_board(board);
            wanted_ = chance;
            edited();
        };
    });
}

void try_out_board(App& app, const dice::DiceGame& game, const WorkshopFile& work) {
    Record record{.game = std::string(game.name),
                  .seed = app.host.fresh_seed(),
                  .setup = game.setup_on(board_in(work))};
    party::RoundLabel{.try_out = true}.write(record.table);
    app.host.open(record);
}

} // namespace parlour::ui
