#include "ui/party/demonstration_strip.hpp"

namespace parlour::ui {
namespace {

void draw_plaque(QPainter& painter, const QRectF& box) {
    draw_card(painter, box, 20, theme::walnut.darker(135));
    outline_rounded(painter, inset(box, 5), 16, QPen(theme::brass, 2));
}

void draw_on_disc(QPainter& painter, const QRectF& box, const QString& picture) {
    fill_disc(painter, box.center(), box.width() / 2, theme::card);
    draw_art(painter, picture, inset(box, box.width() * 0.13));
}

void draw_parts(QPainter& painter, const QRectF& box, std::size_t part, std::size_t count) {
    constexpr qreal pitch = 18;
    QPointF centre = box.center() - QPointF(pitch * static_cast<qreal>(count - 1) / 2, 0);
    for (std::size_t dot = 0; dot < count; ++dot) {
        fill_disc(painter, centre, dot == part ? 7 : 4,
                  dot <= part ? theme::brass : theme::faded(theme::card, 0.4));
        centre.rx() += pitch;
    }
}

} // namespace

DemonstrationStrip::DemonstrationStrip(App& app)
    : Panel(draw_plaque), app_(app), table_(app.host.watch<party::Table>()) {
    setObjectName("demonstration");
    auto* skip =
        new Button(Button::brass, QObject::tr("Skip this"), shortcut::next, [&app] { app.host.go_on(); });
    lay(row({Box(picture_).wide(96).tall(96), Box(words_).fill(), afterwards_,
             column({skip->sized(23), Box(progress_).tall(16)}).spaced(10).aligned(Qt::AlignVCenter)})
            .spaced(18)
            .padded(20, 10));
    follow();
}

Caption DemonstrationStrip::current() const {
    return app_.game(table_->game()).captions(*table_).at(part_.value_or(0));
}

void DemonstrationStrip::follow() {
    const host::Demonstration* demonstration = app_.host.demonstration();
    if (demonstration == nullptr || std::exchange(part_, demonstration->part()) == demonstration->part()) {
        return;
    }
    const Caption now = current();
    words_->set_text(now.words);
    picture_->redraw(drawn(draw_on_disc, now.picture));
    std::vector<Box> others;
    for (const QString& picture : now.afterwards) {
        others.push_back(icon(drawn(draw_on_disc, picture), 96));
    }
    afterwards_->replace(row(others));
    afterwards_->setVisible(!others.empty());
    progress_->redraw(drawn(draw_parts, demonstration->part(), demonstration->part_count()));
}

PhoneView DemonstrationStrip::phone_view(party::GuestId /*guest*/, std::size_t /*seat*/) {
    const Caption now = current();
    return {.moment = "demonstration", .message = now.words, .picture = now.picture, .aloud = now.words};
}

} // namespace parlour::ui
