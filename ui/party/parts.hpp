#pragma once

#include "ui/kit/layout.hpp"

/// The small items that most layouts have.
namespace parlour::ui {

/// A heading, a name or a figure: it never wraps.
inline Label* one_line(const QString& text, const Lettering& type) {
    return (new Label(text, type))->on_one_line();
}

/// A square picture of a fixed size.
inline Box icon(const Artist& picture, qreal side) {
    return Box(new Drawing(picture)).wide(side).tall(side);
}

/// A picture with words for a screen reader.
class CaptionedDrawing : public Drawing {
public:
    CaptionedDrawing(Artist artist, QString caption)
        : Drawing(std::move(artist)), caption_(std::move(caption)) {}
    QString caption() const override { return caption_; }

private:
    QString caption_;
};

/// The artist that calls `draw` with these arguments after the painter and the box.
template <class Draw, class... Arguments>
Artist drawn(Draw draw, Arguments... arguments) {
    return [=](QPainter& painter, const QRectF& box) { draw(painter, box, arguments...); };
}

} // namespace parlour::ui
