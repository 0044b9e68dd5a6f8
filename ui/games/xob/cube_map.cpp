#include "ui/games/xob/cube_map.hpp"

#include "ui/games/xob/words.hpp"

#include <QGraphicsSceneMouseEvent>

namespace parlour::ui::xob {
namespace {

constexpr qreal map_face = 72;

QRectF place_on_map(int face) {
    return {place_in_net(face) * map_face, QSizeF(map_face, map_face)};
}

} // namespace

QPointF place_in_net(int face) {
    constexpr std::array<QPointF, 6> places{{{1, 1}, {2, 1}, {1, 0}, {1, 2}, {0, 1}, {3, 1}}};
    return places.at(static_cast<std::size_t>(face - 1));
}

CubeMap::CubeMap(QGraphicsItem* parent, QPointF corner)
    : Item(parent, {corner, QSizeF(4, 3) * map_face}),
      marker_(new Drawing(this, {}, [](QPainter& painter, const QRectF& box) {
          outline_rounded(painter, box, 4, QPen(Qt::white, 6));
          outline_rounded(painter, box, 4, QPen(theme::red, 3));
      })) {
    setAcceptedMouseButtons(Qt::LeftButton);
}

void CubeMap::present(const rules::Cube& cube, std::optional<rules::Spot> piece) {
    if (cube != cube_) {
        cube_ = cube;
        update();
    }
    marker_->setVisible(piece.has_value());
    if (piece) {
        marker_->place(inset(cell(*piece), -1));
    }
}

QRectF CubeMap::cell(rules::Spot spot) const {
    const qreal scale = map_face / face_side;
    return QTransform::fromScale(scale, scale)
        .mapRect(square_box(spot.square, cube_.face_size()))
        .translated(place_on_map(spot.face).topLeft());
}

QString CubeMap::tip_at(QPointF point) const {
    for (int face = 1; face <= rules::Cube::face_count; ++face) {
        for (int square = 1; square <= cube_.face_size(); ++square) {
            if (inset(cell({face, square}), -1).contains(point)) {
                return explain(cube_, {face, square});
            }
        }
    }
    return {};
}

void CubeMap::mousePressEvent(QGraphicsSceneMouseEvent* event) {
    for (int face = 1; face <= rules::Cube::face_count; ++face) {
        if (place_on_map(face).contains(event->pos())) {
            Q_EMIT faceChosen(face);
            return;
        }
    }
    event->ignore();
}

void CubeMap::draw(QPainter& painter) const {
    for (int face = 1; face <= rules::Cube::face_count; ++face) {
        const QRectF place = place_on_map(face);
        fill_rounded(painter, inset(place, 0.8), 5, theme::walnut);
        draw_line(painter, {place.left(), place.top() + 1, map_face, 13}, tr("Face %1").arg(face),
                  {13, theme::card, true});
        for (int square = 1; square <= cube_.face_size(); ++square) {
            const rules::Kind kind = cube_[{face, square}].kind;
            fill_rounded(painter, cell({face, square}), 2.5, ground_of(kind));
            if (kind != rules::Kind::blank) {
                draw_art(painter, picture_of(kind), inset(cell({face, square}), 0.5));
            }
        }
    }
}

} // namespace parlour::ui::xob
