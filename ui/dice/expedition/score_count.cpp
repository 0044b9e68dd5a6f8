#include "ui/dice/expedition/score_count.hpp"

#include "ui/kit/durations.hpp"
#include "ui/kit/language.hpp"
#include "ui/kit/panel.hpp"
#include "ui/party/party_screen.hpp"

#include <QPainter>

namespace parlour::ui {
namespace {

constexpr qreal total_height = 58;
constexpr qreal charms_height = 84;

qreal count_pitch() {
    return line_height(22) + 8;
}

QString total_words(int points) {
    return QObject::tr("Total: %1").arg(points_words(points));
}

} // namespace

ScoreCount::ScoreCount(std::vector<Line> lines, std::vector<Rule> charms, Speed speed)
    : lines_(std::move(lines)), charms_(std::move(charms)) {
    motion_.wait(duration::appear);
    for (int item = 0; std::cmp_less(item, lines_.size() + charms_.size()); ++item) {
        const bool is_line = std::cmp_less(item, lines_.size());
        motion_.cue(
            [this, item, is_line] { play_sound(*this, {is_line ? Tune::token : Tune::hop, item % 6}); });
        motion_.during(duration::turn,
                       [this, item](qreal progress) { set_drawn(counted_, item + progress); });
    }
    motion_.play(speed);
}

QString ScoreCount::caption() const {
    QStringList parts;
    for (const Line& line : lines_) {
        parts << (line.words + ' ' + line.figure).trimmed();
    }
    parts << total_words(lines_.empty() ? 0 : lines_.back().total);
    for (const Rule& charm : charms_) {
        parts << charm.heading;
    }
    return parts.join(". ");
}

QString ScoreCount::tip_at(QPointF point) const {
    for (std::size_t index = 0; index < charms_.size(); ++index) {
        if (charm_box(index).contains(point)) {
            return charms_[index].heading + '\n' + charms_[index].text;
        }
    }
    return {};
}

qreal ScoreCount::natural_height(qreal /*width*/) const {
    return line_box(lines_.size()).top() + total_height + (charms_.empty() ? 0 : charms_height);
}

QRectF ScoreCount::line_box(std::size_t index) const {
    return {0, static_cast<qreal>(index) * count_pitch(), box().width(), count_pitch()};
}

QRectF ScoreCount::charm_box(std::size_t index) const {
    const auto count = static_cast<qreal>(charms_.size());
    const qreal pitch = std::min(72.0, box().width() / count);
    return square_at({box().center().x() + ((static_cast<qreal>(index) - ((count - 1) / 2)) * pitch),
                      line_box(lines_.size()).top() + total_height + charms_height - 36},
                     pitch - 4);
}

qreal ScoreCount::progress_of(std::size_t item) const {
    return std::clamp(counted_ - static_cast<qreal>(item), 0.0, 1.0);
}

void ScoreCount::draw(QPainter& painter) const {
    const auto draw_picture = [&](const Artist& picture, const QRectF& place) {
        painter.save();
        picture(painter, place);
        painter.restore();
    };
    qreal total = 0;
    for (std::size_t index = 0; index < lines_.size() && progress_of(index) > 0; ++index) {
        const Line& line = lines_[index];
        const QRectF place = line_box(index);
        total = between<qreal>(total, line.total, progress_of(index));
        draw_picture(line.picture, square_at({18, place.center().y()}, 32 + (16 * arc(progress_of(index)))));
        draw_line(painter, place.adjusted(44, 0, -84, 0), line.words, {22, theme::ink, false, left});
        draw_line(painter, place, line.figure, {22, theme::green, true, right});
    }
    const QRectF sum(0, line_box(lines_.size()).top() + 4, box().width(), total_height - 4);
    strip_ground(true)(painter, sum);
    draw_line(painter, sum, total_words(qRound(total)), {30, theme::ink, true});
    for (std::size_t index = 0; index < charms_.size(); ++index) {
        const qreal jump = arc(progress_of(lines_.size() + index));
        draw_picture(charms_[index].picture, inset(charm_box(index), -4 * jump).translated(0, -9 * jump));
    }
}

} // namespace parlour::ui
