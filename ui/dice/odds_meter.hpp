#pragma once

#include "dice/table/solo_view.hpp"

namespace parlour::ui {

/// The chance of winning, or the turns to go, under best play.
class OddsMeter : public Item {
    Q_OBJECT

public:
    OddsMeter();

    QString caption() const override { return figure_ + ' ' + meaning_; }
    void present(const dice::SoloView& view);
    qreal natural_width() const override {
        return std::max(150 * text_scale(), text_size(meaning_, {18}).width() + 26);
    }
    qreal natural_height(qreal /*width*/) const override { return line_height(29) + line_height(18) + 14; }

protected:
    void draw(QPainter& painter) const override;

private:
    QString figure_;
    QString meaning_;
    std::optional<qreal> chance_;
};

} // namespace parlour::ui
