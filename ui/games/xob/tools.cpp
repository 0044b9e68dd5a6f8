#include "ui/games/xob/listing.hpp"

#include "games/xob/design.hpp"
#include "ui/dice/board_editor.hpp"
#include "ui/games/xob/cube_item.hpp"
#include "ui/games/xob/words.hpp"
#include "ui/workshop/printer.hpp"

namespace parlour::ui::xob {
namespace {

/// From a face's picture to its place in a net whose faces have that side.
QTransform onto_net(int face, qreal side) {
    const QPointF corner = place_in_net(face) * side;
    return QTransform::fromTranslate(corner.x(), corner.y()).scale(side / face_side, side / face_side);
}

void draw_net(QPainter& painter, const rules::Cube& cube, qreal side, bool plain) {
    for (int face = 1; face <= rules::Cube::face_count; ++face) {
        painter.save();
        painter.setTransform(onto_net(face, side), true);
        draw_face(painter, cube, face, plain);
        painter.restore();
    }
}

class CubeCanvas : public CanvasOf<rules::Design, rules::write_cube> {
public:
    CubeCanvas()
        : net_(new Drawing(
              this, {0, net_top, 4 * side, 3 * side},
              [this](QPainter& painter, const QRectF&) { draw_net(painter, cube_, side, false); })),
          solid_(new CubeItem(this, {620, 124})) {
        solid_->setTransformOriginPoint(solid_->box().center());
        solid_->setScale(0.42);
    }

    std::vector<Brush> brushes() const override {
        std::vector<Brush> all;
        for (const QString& name : {QObject::tr("Blank"), QObject::tr("Treasure"), QObject::tr("Eater"),
                                    QObject::tr("Battle"), QObject::tr("Curse")}) {
            const auto kind = static_cast<rules::Kind>(all.size());
            all.push_back({name, picture_of(kind), ground_of(kind)});
        }
        return all;
    }
    QString painting_advice() const override {
        return QObject::tr("Pick a kind, then click a square. Click it again to change its number.");
    }
    std::vector<int> sizes() const override { return {rules::Cube::small_face, rules::Cube::big_face}; }
    QString size_words(int size) const override { return QObject::tr("%1 a face").arg(size); }
    QString chance_words(const QString& percentage) const override {
        return QObject::tr("%1 to win within %2 turns").arg(percentage).arg(rules::Design::trial_turns);
    }

    void set_board(const Json& file) override {
        cube_ = rules::read_cube_draft(Field(file));
        show_cube();
    }
    int size() const override { return cube_.face_size(); }
    void resize(int size) override {
        for (auto& face : cube_.faces) {
            face.resize(static_cast<std::size_t>(size));
            for (rules::Square& square : face) {
                square.value =
                    square.kind == rules::Kind::curse ? ((square.value - 1) % size) + 1 : square.value;
            }
        }
        show_cube();
    }
    void paint_square(int square, std::size_t brush) override {
        const auto kind = static_cast<rules::Kind>(brush);
        auto& face = cube_.faces.at(static_cast<std::size_t>(square / size()));
        rules::Square& painted = cube_.at(cube_.spot_of(square));
        const int last_value = painted.kind == kind ? painted.value : 0;
        if (kind != rules::Kind::curse) {
            painted = {kind, kind == rules::Kind::blank ? 0 : (last_value % 15) + 5};
        } else if (const auto curse = std::ranges::find(face, kind, &rules::Square::kind);
                   curse != face.end() && last_value == 0) {
            // A face has one curse, so painting another moves it.
            std::swap(painted, *curse);
        } else {
            painted = {kind, (last_value % size()) + 1};
        }
        show_cube();
        solid_->look_at(cube_.spot_of(square).face, Speed::fast);
    }
    QString flaw_words(int kind) const override {
        return kind == rules::Design::no_treasure ? QObject::tr("The cube needs at least one treasure.")
                                                  : QObject::tr("The marked face needs exactly one curse.");
    }
    QPainterPath outline(int square) const override {
        const rules::Spot spot = cube_.spot_of(square);
        QPainterPath path;
        path.addRoundedRect(
            onto_net(spot.face, side).mapRect(square_box(spot.square, size())).translated(0, net_top), 6, 6);
        return path;
    }

protected:
    const rules::Cube& draft() const override { return cube_; }
    int square_count() const override { return rules::Cube::face_count * size(); }
    QString square_words(int square) const override { return explain(cube_, cube_.spot_of(square)); }

private:
    static constexpr qreal side = 206;
    static constexpr qreal net_top = 60;

    void show_cube() {
        net_->update();
        solid_->present(cube_, std::nullopt);
    }

    rules::Cube cube_ = rules::classic_cube();
    Drawing* net_;
    CubeItem* solid_;
};

/// Each pair of edges that meet when the net is folded has one tab: these are on the faces of its long row.
void draw_glue_tabs(QPainter& painter, qreal side) {
    constexpr std::array<std::pair<int, int>, 7> faces_and_turns{
        {{5, 0}, {5, 180}, {2, 0}, {2, 180}, {6, 0}, {6, 180}, {6, 90}}};
    constexpr qreal depth = 44;
    for (const auto& [face, turn] : faces_and_turns) {
        const qreal half = side / 2;
        painter.save();
        painter.translate((place_in_net(face) * side) + QPointF(half, half));
        painter.rotate(turn);
        painter.setPen(QPen(theme::ink, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawPolygon(QPolygonF(
            {{-half, -half}, {depth - half, -half - depth}, {half - depth, -half - depth}, {half, -half}}));
        draw_line(painter, {-half, -half - depth, side, depth}, QObject::tr("glue"), {20, theme::soft_ink});
        painter.restore();
    }
}

void print_cube(Printer& printer, const Json& file) {
    constexpr qreal side = 304;
    const rules::Cube cube = rules::read_cube(Field(file));
    QPainter& painter = printer.page(QObject::tr(
        "Cut round the outside, fold every edge with the pictures outwards, and glue the tabs inside."));
    draw_line(painter, {0, 1000, 260, 90}, "Xob", {80, theme::ink, true});
    draw_text(painter, {0, 1090, 260, 120}, WorkshopFile{.json = file}.name(), {26});
    painter.translate((Printer::area.width() + (3 * side)) / 2, 4);
    painter.rotate(90);
    draw_glue_tabs(painter, side);
    draw_net(painter, cube, side, printer.saves_ink());

    printer.page(QObject::tr("Cut out the pieces. You also need a six-sided die for the face, and a die with "
                             "%1 sides for the square.")
                     .arg(cube.face_size()));
    QRectF place(25, 0, 130, 130);
    for (const int value : {5, 5, 10, 15}) {
        for (int column = 0; column < 6; ++column) {
            printer.print_token(place.translated(154 * column, 0), drawn(draw_treasure, value));
        }
        place.translate(0, 154);
    }
    printer.print_token(place, art("xob/art/magnet"));
    for (int column = 1; column < 4; ++column) {
        printer.print_token(place.translated(154 * column, 0), art(picture_of(rules::Kind::curse)));
    }
}

Json bare_cube() {
    rules::Cube cube;
    int number = 0;
    for (auto& face : cube.faces) {
        face.resize(rules::Cube::small_face);
        face.back() = {rules::Kind::curse, ++number};
    }
    return rules::write_cube(cube);
}

} // namespace

WorkshopTools tools() {
    return {
        .kind = "cube",
        .new_words = QObject::tr("New cube"),
        .first_name = QObject::tr("My cube"),
        .blank = bare_cube,
        .built_in =
            [] {
                return std::vector{
                    built_in_file(QObject::tr("The classic cube"), rules::write_cube(rules::classic_cube())),
                    built_in_file(QObject::tr("The big cube"), rules::write_cube(rules::big_cube()))};
            },
        .check_draft = [](const Json& file) { rules::read_cube_draft(Field(file)); },
        .editor = [](PartyScreen& screen, const Editor::Changed& changed) -> Editor* {
            return new BoardEditor(screen, new CubeCanvas, changed);
        },
        .try_out = [](App& app, const WorkshopFile& work) { try_out_board(app, rules::dice_game(), work); },
        .print = print_cube};
}

} // namespace parlour::ui::xob
