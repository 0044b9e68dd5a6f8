#include "ui/kit/choice.hpp"

namespace parlour::ui {

namespace {

constexpr int choice_type = 22;

qreal choice_height() {
    return line_height(choice_type) + 20;
}

} // namespace

Choice::Choice(QString question, QStringList answers, int index, Changed changed)
    : question_(std::move(question)), answers_(std::move(answers)), index_(index),
      changed_(std::move(changed)) {}

bool Choice::step(int direction) {
    const auto count = static_cast<int>(answers_.size());
    set_index((index_ + direction + count) % count);
    // A copy, because the answer may lay the page out anew.
    const Changed changed = changed_;
    changed(index_);
    return true;
}

qreal Choice::answer_width() const {
    // A name of the host's own may be of any length, and is cut short.
    constexpr qreal longest = 440;
    qreal widest = 0;
    for (const QString& answer : answers_) {
        widest = std::max(widest, text_size(answer, {choice_type, {}, true}).width());
    }
    return std::min(widest, longest * text_scale()) + (2 * choice_height()) + 4;
}

qreal Choice::natural_width() const {
    return answer_width() / (question_.isEmpty() ? 1 : 1 - question_share);
}

bool Choice::is_stacked(qreal width) const {
    return !question_.isEmpty() && natural_width() > width + 1;
}

qreal Choice::natural_height(qreal width) const {
    const qreal question = text_size(question_, {choice_type}, (width * question_share) - 22).height();
    return is_stacked(width) ? choice_height() + line_height(choice_type)
                             : std::max(choice_height(), question);
}

QRectF Choice::answer_box() const {
    const bool stacked = is_stacked(box().width());
    const qreal start = question_.isEmpty() || stacked ? 0 : box().width() * question_share;
    const qreal height = std::min(choice_height(), box().height());
    return {start, (box().height() - height) / (stacked ? 1 : 2), box().width() - start, height};
}

void Choice::clicked(QPointF at) {
    const QRectF answer = answer_box();
    step(at.x() >= answer.left() && at.x() < answer.left() + (answer.width() / 3) ? -1 : 1);
}

void Choice::draw(QPainter& painter) const {
    const QRectF answer = answer_box();
    const qreal side = answer.height();
    const QRectF question = is_stacked(box().width()) ? QRectF(8, 0, box().width() - 8, answer.top())
                                                      : QRectF(8, 0, answer.left() - 20, box().height());
    if (!question_.isEmpty()) {
        draw_text(painter, question, question_, {choice_type, theme::ink, false, left});
    }
    fill_rounded(painter, answer, 12, theme::card_shade.darker(hovered() ? 105 : 100));
    draw_line(painter, answer.adjusted(side, 0, -side, 0), answers_.value(index_),
              {choice_type, theme::ink, true});
    for (const int way : {-1, 1}) {
        const QPointF centre = answer.center() + QPointF(way * (answer.width() - side) / 2, 0);
        fill_disc(painter, centre, side * 0.36, theme::walnut);
        painter.setPen(QPen(theme::card, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(
            QPolygonF({{-3.0 * way, -7}, {4.0 * way, 0}, {-3.0 * way, 7}}).translated(centre));
    }
    draw_focus(painter, 12);
}

} // namespace parlour::ui
