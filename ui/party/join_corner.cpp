#include "ui/party/join_corner.hpp"

#include <QGraphicsView>

namespace parlour::ui {
namespace {

/// The QR code reaches into the margins above and below the bar, which grows only in a small window.
constexpr qreal qr_rise = 12;
constexpr qreal qr_drop = 14;
constexpr qreal usual_qr_side = 64;
constexpr qreal largest_qr_side = 88;
/// Half of the quiet zone is given up for larger modules.
constexpr int trimmed_modules = 2;
/// A module of fewer pixels cannot be read.
constexpr int least_module = 2;
constexpr qreal words_margin = 8;
constexpr int letters_size = 22;
constexpr int host_size = 18;

} // namespace

JoinCorner::JoinCorner(Callback open_lobby) : Control(shortcut::phones, std::move(open_lobby)) {
    set_overhang(largest_qr_side);
    keep_quiet();
    hide();
}

void JoinCorner::set_code(const std::optional<JoinCode>& code) {
    code_ = code.value_or(JoinCode());
    setVisible(code.has_value());
    rearrange();
    update();
}

qreal JoinCorner::qr_side() const {
    const QGraphicsView* view = scene() == nullptr ? nullptr : scene()->views().value(0);
    const qreal pixels_a_unit = view == nullptr ? 1 : view->transform().m11() * view->devicePixelRatioF();
    const int modules = code_.qr.width() - (2 * trimmed_modules);
    return std::clamp(modules * least_module / pixels_a_unit, usual_qr_side, largest_qr_side);
}

qreal JoinCorner::natural_height(qreal /*width*/) const {
    return qr_side() - qr_rise - qr_drop;
}

qreal JoinCorner::natural_width() const {
    return qr_side() + (2 * words_margin) +
           std::max(text_width(code_.letters, enlarged(letters_size), true),
                    text_width(code_.host, enlarged(host_size)));
}

void JoinCorner::draw(QPainter& painter) const {
    fill_rounded(painter, box(), 11, theme::faded(theme::chalk, hovered() ? 0.17 : 0.08));
    draw_focus(painter, 11);
    const QRectF words = box().adjusted(words_margin / 2, 0, -qr_side() - (words_margin / 2), 0);
    const qreal split = words.height() * 0.56;
    draw_line(painter, words.adjusted(0, 0, 0, split - words.height()), code_.letters,
              {letters_size, theme::chalk, true});
    draw_line(painter, words.adjusted(0, split - 2, 0, 0), code_.host, {host_size, theme::chalk});

    draw_modules(painter, {box().right() - qr_side(), -qr_rise, qr_side(), qr_side()});
}

void JoinCorner::draw_modules(QPainter& painter, const QRectF& square) const {
    const QImage modules = code_.qr.copy(code_.qr.rect() - (QMargins() + trimmed_modules));
    const QRectF pixels = painter.deviceTransform().mapRect(square);
    const qreal module = pixels.width() / modules.width();
    // Small modules lie on whole pixels. Others are enlarged first, so that smoothing only softens their
    // edges.
    const bool sharp = module > least_module - 0.01 && module < least_module + 0.5;
    const int side = sharp ? least_module * modules.width() : qRound(pixels.width());
    const QPoint corner = (pixels.center() - (QPointF(side, side) / 2)).toPoint();
    painter.fillRect(square, Qt::white);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.drawImage(painter.deviceTransform().inverted().mapRect(QRectF(corner, QSizeF(side, side))),
                      modules.scaled(modules.size() * 8)
                          .scaled(side, side, Qt::KeepAspectRatio,
                                  sharp ? Qt::FastTransformation : Qt::SmoothTransformation));
}

} // namespace parlour::ui
