#pragma once

#include "ui/kit/choice.hpp"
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

template <class Value>
using Answers = std::vector<std::pair<Value, QString>>;

/// A choice between values, each with its words. If `now` is not among them, it shows the first.
template <class Value, class Changed>
Choice* value_choice(const QString& question, const Answers<Value>& answers, const Value& now,
                     const Changed& changed) {
    QStringList words;
    std::ranges::transform(answers, std::back_inserter(words), &std::pair<Value, QString>::second);
    const auto index = std::ranges::find(answers, now, &std::pair<Value, QString>::first) - answers.begin();
    return new Choice(question, words, static_cast<int>(index % words.size()),
                      [=](int chosen) { changed(answers.at(static_cast<std::size_t>(chosen)).first); });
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
Artist drawn(Draw draw, const Arguments&... arguments) {
    return [=](QPainter& painter, const QRectF& box) { draw(painter, box, arguments...); };
}

} // namespace parlour::ui
