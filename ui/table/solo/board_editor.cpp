#include "ui/table/solo/board_editor.hpp"

#include "ui/table/art.hpp"
#include "ui/table/button.hpp"
#include "ui/table/choice.hpp"
#include "ui/table/keyboard.hpp"
#include "ui/table/materials.hpp"
#include "ui/table/screen.hpp"
#include "ui/table/solo/odds_words.hpp"

#include <QGraphicsSceneMouseEvent>
#include <QPainter>

namespace parlour::ui {
namespace {

constexpr std::array difficulty_chances{0.75, 0.5, 0.3};

class BrushKey : public Control {
public:
    BrushKey(QGraphicsItem* parent, const QRectF& place, Canvas::Brush brush, int key,
             std::function<bool()> chosen, Callback action)
        : Control(parent, place, key, std::move(action)), brush_(std::move(brush)),
          chosen_(std::move(chosen)) {}

    QString caption() const override { return brush_.name; }
    QAccessible::Role role() const override { return QAccessible::RadioButton; }
    bool checked() const override { return chosen_(); }

protected:
    void draw(QPainter& painter) const override {
        const qreal width = box().width();
        fill_rounded(painter, box(), 10, brush_.ground);
        outline_rounded(painter, inset(box(), 1), 10,
                        chosen_() ? QPen(theme::ink, 4) : QPen(theme::card_shade, 2));
        if (!brush_.picture.isEmpty()) {
            draw_art(painter, brush_.picture, square_at({width / 2, 32}, 48));
        }
        draw_line(painter, {3, 56, width - 6, 24}, brush_.name, {17, theme::ink, chosen_()});
        draw_keycap(painter, square_at({width / 2, 96}, 24), key_name(key()), theme::ink);
        draw_focus(painter, 10);
    }

private:
    Canvas::Brush brush_;
    std::function<bool()> chosen_;
};

} // namespace

Canvas::Canvas(QGraphicsItem* parent)
    : Control(parent, {24, 72, 824, 716}, 0, {}),
      marks_(new Drawing(this, box(), [this](QPainter& painter, const QRectF&) {
          for (const solo::Flaw& flaw : flaws()) {
              for (const int square : flaw.squares) {
                  painter.strokePath(outline(square), QPen(Qt::white, 9));
                  painter.strokePath(outline(square), QPen(theme::red, 6));
              }
          }
          if (focused()) {
              painter.strokePath(outline(cursor_ % square_count()), QPen(theme::focus, 5));
          }
      })) {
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
    : Editor(screen.root()), screen_(screen), canvas_(canvas), changed_(std::move(changed)),
      card_(new Drawing(this, panel, [](QPainter& painter, const QRectF& box) { draw_card(painter, box); })),
      size_(new Group(card_)), headline_(new Label(card_, {14, 254, 356, 64}, {}, {30, theme::ink, true})),
      remark_(new Label(card_, {14, 318, 356, 84}, {}, {21})) {
    add_brushes();
    new Label(card_, {14, 136, 356, 54}, canvas->painting_advice(), {18, theme::soft_ink});
    new Choice(card_, {12, 414, 360, 50}, tr("A new one"), {tr("Easy"), tr("Even"), tr("Hard")}, 1,
               [this](int index) { difficulty_ = static_cast<std::size_t>(index); });
    new Button(card_, {14, 474, 356, 56}, Button::wood, tr("Make me one"), Qt::Key_M, [this] { invent(); });
    connect(canvas, &Canvas::touched, this, &BoardEditor::touch);
}

void BoardEditor::add_brushes() {
    const std::vector<Canvas::Brush> brushes = canvas_->brushes();
    const qreal pitch = 364 / static_cast<qreal>(brushes.size());
    auto* row = new Group(card_);
    for (std::size_t index = 0; index < brushes.size(); ++index) {
        new BrushKey(
            row, {12 + (pitch * static_cast<qreal>(index)), 14, pitch - 4, 114}, brushes[index],
            Qt::Key_1 + static_cast<int>(index), [this, index] { return brush_ == index; },
            [this, index, row] {
                brush_ = index;
                for (QGraphicsItem* key : row->childItems()) {
                    key->update();
                }
            });
    }
}

void BoardEditor::present(const Json& file) {
    canvas_->set_board(file);
    show_size();
    review();
}

void BoardEditor::show_size() {
    const std::vector<int> sizes = canvas_->sizes();
    QStringList words;
    for (const int size : sizes) {
        words << canvas_->size_words(size);
    }
    size_->clear();
    new Choice(size_, {12, 198, 360, 50}, tr("Size"), words,
               static_cast<int>(std::ranges::find(sizes, canvas_->size()) - sizes.begin()),
               [this, sizes](int index) {
                   canvas_->resize(sizes[static_cast<std::size_t>(index)]);
                   edited("size");
               });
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
    const std::vector<solo::Flaw> flaws = canvas_->flaws();
    if (flaws.empty()) {
        return {};
    }
    switch (flaws.front().kind) {
    case solo::Flaw::no_cheese: return tr("The mouse needs at least one cheese.");
    case solo::Flaw::holes_two_apart:
        return tr("Mouseholes cannot be two squares apart: a cat backs off two, and fits in neither.");
    case solo::Flaw::no_treasure: return tr("The cube needs at least one treasure.");
    default: return tr("The marked face needs exactly one curse.");
    }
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
    worker_.start([this, wanted, rate = canvas_->rater()](const solo::Budget& budget) -> Callback {
        return [this, wanted, rating = rate(budget)] {
            QString remark = rating.turns < solo::longest_measured_round
                                 ? counted(rating.turns, tr("A typical round takes 1 turn."),
                                           tr("A typical round takes %1 turns."))
                                 : tr("A typical round takes over %1 turns.").arg(rating.turns);
            if (wanted && std::abs(*wanted - rating.chance) > solo::near_enough) {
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
    worker_.start([this, chance, make = canvas_->inventor(chance, screen_.host().fresh_seed())](
                      const solo::Budget& budget) -> Callback {
        return [this, chance, board = make(budget)] {
            canvas_->set_board(board);
            wanted_ = chance;
            edited();
        };
    });
}

void play_board(Host& host, std::string_view game, const Json& setup) {
    host.resume({.game = std::string(game), .seed = host.fresh_seed(), .setup = setup});
}

} // namespace parlour::ui
