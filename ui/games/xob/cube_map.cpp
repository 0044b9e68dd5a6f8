#include "ui/games/xob/cube_map.hpp"

#include "ui/games/xob/words.hpp"
#include "ui/solo/story_card.hpp"

#include <QGraphicsSceneMouseEvent>

namespace parlour::ui::xob {
QPointF place_in_net(int face) {
    constexpr std::array<QPointF, 6> places{{{1, 1}, {2, 1}, {1, 0}, {1, 2}, {0, 1}, {3, 1}}};
    return places.at(static_cast<std::size_t>(face - 1));
}

CubeMap::CubeMap()
    : marks_(new Drawing(this, {}, [this](QPainter& painter, const QRectF&) { draw_marks(painter); })) {
    setAcceptedMouseButtons(Qt::LeftButton);
}

void CubeMap::present(const rules::Cube& cube, std::optional<rules::Spot> piece) {
    if (cube != cube_) {
        cube_ = cube;
        update();
    }
    piece_ = piece;
    clear_marks();
}

void CubeMap::foreshadow(rules::Spot spot, bool swapped) {
    prospects_.emplace_back(spot, swapped);
}

void CubeMap::clear_marks() {
    prospects_.clear();
    marks_->update();
}

void CubeMap::draw_marks(QPainter& painter) const {
    if (piece_) {
        draw_landing(painter, inset(cell(*piece_), -1), 4, 6);
    }
    for (const auto& [spot, swapped] : prospects_) {
        draw_badge(painter, square_at(cell(spot).center(), 24), swapped);
    }
}

QRectF CubeMap::face_place(int face) const {
    const qreal side = std::min(box().width() / 4, box().height() / 3);
    return {box().center() + ((place_in_net(face) - QPointF(2, 1.5)) * side), QSizeF(side, side)};
}

QRectF CubeMap::cell(rules::Spot spot) const {
    const qreal scale = face_place(spot.face).width() / face_side;
    return QTransform::fromScale(scale, scale)
        .mapRect(square_box(spot.square, cube_.face_size()))
        .translated(face_place(spot.face).topLeft());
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
        if (face_place(face).contains(event->pos())) {
            Q_EMIT faceChosen(face);
            return;
        }
    }
    event->ignore();
}

void CubeMap::draw(QPainter& painter) const {
    for (int face = 1; face <= rules::Cube::face_count; ++face) {
        const QRectF place = face_place(face);
        fill_rounded(painter, inset(place, 0.8), 5, theme::walnut);
        for (int pip = 0; pip < face; ++pip) {
            fill_disc(painter,
                      {place.center().x() + ((pip - ((face - 1) / 2.0)) * place.width() / 8),
                       place.top() + (place.height() * 0.11)},
                      place.width() / 24, theme::card);
        }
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
