#pragma once

#include "dice/solver/design.hpp"
#include "dice/table/dice_game.hpp"
#include "ui/party/worker.hpp"
#include "ui/workshop/tools.hpp"

namespace parlour::ui {

/// A board to paint on. Left and Right move a cursor over its squares, and Enter paints.
class Canvas : public Control {
    Q_OBJECT
public:
    struct Brush {
        QString name;
        QString picture;
        QColor ground;
    };
    struct Rating {
        double chance = 0;
        int turns = 0;
    };
    /// Each owns what it reads, and runs off the UI thread.
    using Rater = std::function<Rating(const dice::Budget&)>;
    using Inventor = std::function<Json(const dice::Budget&)>;

    Canvas();

    virtual std::vector<Brush> brushes() const = 0;
    virtual QString painting_advice() const = 0;
    virtual std::vector<int> sizes() const = 0;
    virtual QString size_words(int size) const = 0;
    virtual QString chance_words(const QString& percentage) const = 0;

    /// The board's part of a file.
    virtual Json board() const = 0;
    virtual void set_board(const Json& file) = 0;
    virtual int size() const = 0;
    virtual void resize(int size) = 0;
    virtual void paint_square(int square, std::size_t brush) = 0;
    virtual std::vector<dice::Flaw> flaws() const = 0;
    virtual QString flaw_words(int kind) const = 0;
    virtual Rater rater() const = 0;
    virtual Inventor inventor(double chance, Seed seed) const = 0;

    QString caption() const override { return square_words(cursor_ % square_count()); }
    void activate() override { Q_EMIT touched(cursor_ % square_count(), true); }
    bool step(int direction) override;
    /// Redraws the marks on flawed squares.
    void mark() { marks_->update(); }
    virtual QPainterPath outline(int square) const = 0;

Q_SIGNALS:
    /// `first` is false for the later squares of one stroke.
    void touched(int square, bool first);

protected:
    virtual int square_count() const = 0;
    virtual QString square_words(int square) const = 0;

    void draw(QPainter& /*painter*/) const override {}
    void set_focused(bool focused) override;
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseMoveEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseReleaseEvent(QGraphicsSceneMouseEvent* /*event*/) override {}

private:
    std::optional<int> square_under(QPointF point) const;

    Drawing* marks_;
    int cursor_ = 0;
};

/// What follows from a game's Design, and from `write`, which makes a file of a board.
template <class Design, auto write>
class CanvasOf : public Canvas {
public:
    Json board() const override { return write(draft()); }
    std::vector<dice::Flaw> flaws() const override { return Design::flaws(draft()); }
    Rater rater() const override {
        return [board = draft()](const dice::Budget& budget) {
            return Rating{dice::chance_on<Design>(board, budget), dice::typical_turns<Design>(board)};
        };
    }
    Inventor inventor(double chance, Seed seed) const override {
        return [=, squares = size()](const dice::Budget& budget) {
            return write(dice::invent<Design>(squares, chance, seed, budget));
        };
    }

protected:
    virtual const typename Design::Board& draft() const = 0;
};

/// The editor of any solo game's board: brushes, the size, the odds, and "Make me one".
class BoardEditor : public Editor {
    Q_OBJECT
public:
    BoardEditor(Screen& screen, Canvas* canvas, Changed changed);

    Box subject() override { return new Scaled(canvas_); }
    Box controls() override;

    void present(const Json& file) override;
    QString flaw() const override;

private:
    Box brushes();
    void touch(int square, bool first);
    void edited(const QString& run = {});
    void review();
    void show_size();
    void invent();

    Canvas* canvas_;
    Changed changed_;
    std::size_t brush_ = 1;
    std::size_t difficulty_ = 1;
    int strokes_ = 0;
    /// The chance that the board now on the canvas was invented for.
    std::optional<double> wanted_;
    Panel* size_;
    Label* headline_;
    Label* remark_;
    Worker worker_;
};

/// A round of a solo game on a board of one's own.
void try_out_board(App& app, const dice::DiceGame& game, const WorkshopFile& work);

} // namespace parlour::ui
