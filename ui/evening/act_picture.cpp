#include "ui/evening/act_picture.hpp"

#include "ui/evening/evening_words.hpp"

namespace parlour::ui {

ActLook act_look(const App& app, const party::ProgrammeItem& act) {
    const auto listing = std::ranges::find(app.games(), act.game, &GameListing::name);
    if (listing == app.games().end()) {
        return {{}, party_game(app, act.game).title, act.doubled};
    }
    return {listing->tile(), listing->title, act.doubled};
}

void draw_act(QPainter& painter, const QRectF& box, const ActLook& look) {
    const qreal line = look.title.isEmpty() ? 0 : line_height(19);
    QRectF frame({}, QSizeF(4, 3).scaled(box.width(), box.height() - line, Qt::KeepAspectRatio));
    frame.moveCenter(box.center() - QPointF(0, line / 2));
    draw_card(painter, frame, 12);
    if (!look.picture.isEmpty()) {
        draw_art(painter, look.picture, inset(frame, frame.width() * 0.03));
    }
    if (look.doubled) {
        const PictureText on_a_seal;
        const qreal side = std::max(40.0, frame.width() * 0.26);
        const QRectF seal(frame.right() - side + 8, frame.top() - 8, side, side);
        fill_disc(painter, seal.center(), seal.width() / 2, theme::red);
        draw_line(painter, seal, "×2", {qRound(seal.width() * 0.55 / text_scale()), Qt::white, true});
    }
    if (line > 0) {
        draw_line(painter, {box.left(), frame.bottom() + 2, box.width(), line}, look.title,
                  {19, theme::chalk, true});
    }
}

} // namespace parlour::ui
