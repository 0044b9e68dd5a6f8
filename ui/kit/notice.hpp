#pragma once

#include "ui/kit/control.hpp"

namespace parlour::ui {

/// A message at the top of the screen. Play goes on beneath it.
class Notice : public Control {
    Q_OBJECT

public:
    enum Tone : std::uint8_t { trouble, good_news };

    Notice(QString message, Tone tone, Callback dismiss);

    QString caption() const override { return message_; }
    qreal natural_height(qreal width) const override;

protected:
    void draw(QPainter& painter) const override;

private:
    QString message_;
    Tone tone_;
};

} // namespace parlour::ui
