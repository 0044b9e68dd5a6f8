#pragma once

#include "ui/kit/control.hpp"
#include "ui/party/app.hpp"

namespace parlour::ui {

/// The way in for phones, small enough for the bar. It is hidden while phones are off.
class JoinCorner : public Control {
    Q_OBJECT

public:
    explicit JoinCorner(Callback open_lobby);

    void set_code(const std::optional<JoinCode>& code);

    QString caption() const override { return tr("Code %1 at %2").arg(code_.letters, code_.host); }
    QString tip_at(QPointF /*point*/) const override { return tr("Show the code large (F4)"); }
    qreal natural_width() const override;
    qreal natural_height(qreal width) const override;

protected:
    void draw(QPainter& painter) const override;

private:
    qreal qr_side() const;
    void draw_modules(QPainter& painter, const QRectF& square) const;

    JoinCode code_;
};

} // namespace parlour::ui
