#include "ui/kit/choice_card.hpp"

#include "ui/kit/screen.hpp"

#include <QGraphicsSceneHoverEvent>

namespace parlour::ui {

ChoiceCard::ChoiceCard(Face face, int key, Callback action)
    : Arranging(key, std::move(action)), face_(std::move(face)),
      foot_(new Drawing([this](QPainter& painter, const QRectF& box) { draw_foot(painter, box); })) {
    // A plain card is quicker drawn than kept.
    setCacheMode(NoCache);
    auto* footnote = (new Label(face_.footnote, {19, theme::soft_ink, true}));
    footnote->setVisible(!face_.footnote.isEmpty());
    auto* title = (new Label(face_.title, {face_.title_size, theme::ink, true}))->on_one_line();
    auto* text = new Label(face_.text, {21, theme::ink, false, Qt::AlignHCenter | Qt::AlignTop});
    for (Label* label : {title, text, footnote}) {
        label->keep_quiet();
    }
    // Room for as many lines as its neighbours may need, so that their pictures are of one size.
    const qreal lines = line_height(21) * (face_.verb.isEmpty() ? 3 : 2);
    lay(column({Box(new Drawing(face_.picture)).fill().at_least(0, 60), title, Box(text).at_least(0, lines),
                footnote, face_.extras, Box(foot_).tall(keycap_height() + (face_.verb.isEmpty() ? 12 : 24))})
            .spaced(6)
            .padded(14));
}

void ChoiceCard::set_verb(const QString& verb) {
    face_.verb = verb;
    foot_->update();
}

void ChoiceCard::set_focused(bool focused) {
    Control::set_focused(focused);
    foot_->update();
}

void ChoiceCard::draw(QPainter& painter) const {
    draw_card(painter, box(), 20);
    outline_rounded(painter, box(), 20, QPen(theme::card_shade, 2));
    if (focused()) {
        outline_rounded(painter, inset(box(), -5), 24, QPen(theme::brass, 4));
    }
}

void ChoiceCard::draw_foot(QPainter& painter, const QRectF& box) const {
    const Lettering type{26, theme::ink, true, left};
    const QString key = key_name(focused() ? Qt::Key_Space : this->key());
    const QSizeF cap(keycap_width(key, keycap_height()), keycap_height());
    const qreal words = face_.verb.isEmpty() ? 0
                                             : std::min(text_size(face_.verb, type).width() + 12,
                                                        box.width() - cap.width() - 12);
    const qreal start = box.center().x() - ((words + cap.width()) / 2);
    fill_rounded(painter, box, 13,
                 focused() ? QBrush(top_lit(box, theme::brass, 108)) : QBrush(theme::card_shade));
    draw_line(painter, {start, box.top(), std::max(0.0, words - 8), box.height()}, face_.verb, type);
    draw_keycap(painter, {{start + words, box.center().y() - (cap.height() / 2)}, cap}, key, theme::ink);
}

void ChoiceCard::hoverMoveEvent(QGraphicsSceneHoverEvent* event) {
    if (auto* screen = qobject_cast<Screen*>(scene());
        screen != nullptr && event->pos() != event->lastPos()) {
        screen->focus(this);
    }
}

} // namespace parlour::ui
