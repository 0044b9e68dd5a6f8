#include "ui/party/corner_button.hpp"

#include "ui/input/shortcuts.hpp"
#include "ui/party/speaker.hpp"

#include <QGraphicsView>

namespace parlour::ui {

void CornerButton::draw(QPainter& painter) const {
    fill_rounded(painter, box(), 11, theme::faded(theme::chalk, hovered() ? 0.17 : 0.08));
    draw_focus(painter, 11);
    painter.translate(box().center());
    painter.scale(text_scale(), text_scale());
    painter.setPen(QPen(theme::chalk, 2.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(theme::chalk);
    draw_picture(painter);
}

MuteButton::MuteButton(Speaker& speaker)
    : CornerButton(shortcut::mute, [&speaker] { speaker.set_muted(!speaker.muted()); }), speaker_(speaker) {
    connect(&speaker, &Speaker::mutedChanged, this, [this] { update(); });
}

QString MuteButton::caption() const {
    return speaker_.muted() ? tr("Unmute") : tr("Mute");
}

void MuteButton::draw_picture(QPainter& painter) const {
    painter.drawPolygon(QPolygonF({{-12, -3}, {-8, -3}, {-2, -8}, {-2, 8}, {-8, 3}, {-12, 3}}));
    if (speaker_.muted()) {
        painter.drawLines({QLineF(4, -4, 12, 4), QLineF(4, 4, 12, -4)});
        return;
    }
    for (const qreal reach : {6.5, 12.5}) {
        painter.drawArc(square_at({-1, 0}, 2 * reach), -45 * 16, 90 * 16);
    }
}

FullScreenButton::FullScreenButton()
    : CornerButton(shortcut::full_screen, [this] {
          if (QWidget* window = shown_in()) {
              window->setWindowState(window->windowState() ^ Qt::WindowFullScreen);
          }
      }) {
    // The desktop changes the state too, and tells no item.
    setCacheMode(NoCache);
}

QWidget* FullScreenButton::shown_in() const {
    return scene() == nullptr ? nullptr : scene()->views().value(0);
}

QString FullScreenButton::caption() const {
    return is_full_screen() ? tr("Leave full screen") : tr("Full screen");
}

void FullScreenButton::draw_picture(QPainter& painter) const {
    const qreal corner = is_full_screen() ? 4 : 10;
    const qreal end = 14 - corner;
    for (int turn = 0; turn < 4; ++turn) {
        painter.drawPolyline(QPolygonF({{end, corner}, {corner, corner}, {corner, end}}));
        painter.rotate(90);
    }
}

} // namespace parlour::ui
