#include "ui/party/join_corner.hpp"

namespace parlour::ui {
namespace {

/// The QR code reaches into the margins above and below the bar, which so keeps its height.
constexpr qreal qr_side = 64;
constexpr qreal qr_rise = 12;
constexpr qreal words_margin = 8;
constexpr int letters_size = 22;
constexpr int host_size = 18;

} // namespace

JoinCorner::JoinCorner(Callback open_lobby) : Control(shortcut::phones, std::move(open_lobby)) {
    set_overhang(qr_side);
    keep_quiet();
    hide();
}

void JoinCorner::set_code(const std::optional<JoinCode>& code) {
    code_ = code.value_or(JoinCode());
    setVisible(code.has_value());
    rearrange();
    update();
}

qreal JoinCorner::natural_width() const {
    return qr_side + (2 * words_margin) +
           std::max(text_width(code_.letters, enlarged(letters_size), true),
                    text_width(code_.host, enlarged(host_size)));
}

void JoinCorner::draw(QPainter& painter) const {
    fill_rounded(painter, box(), 11, theme::faded(theme::chalk, hovered() ? 0.17 : 0.08));
    draw_focus(painter, 11);
    const QRectF words = box().adjusted(words_margin / 2, 0, -qr_side - (words_margin / 2), 0);
    const qreal split = words.height() * 0.56;
    draw_line(painter, words.adjusted(0, 0, 0, split - words.height()), code_.letters,
              {letters_size, theme::chalk, true});
    draw_line(painter, words.adjusted(0, split - 2, 0, 0), code_.host, {host_size, theme::chalk});

    // Half of the quiet zone is given up for larger modules.
    const QImage modules = code_.qr.copy(code_.qr.rect().adjusted(2, 2, -2, -2));
    // Enlarged first, so that smoothing only softens the edges that fall between pixels.
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    const int pixels = qRound(qr_side * painter.deviceTransform().m11());
    painter.drawImage(QRectF(box().right() - qr_side, -qr_rise, qr_side, qr_side),
                      modules.scaled(modules.size() * 8)
                          .scaled(pixels, pixels, Qt::KeepAspectRatio, Qt::SmoothTransformation));
}

} // namespace parlour::ui
