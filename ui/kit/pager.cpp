#include "ui/kit/pager.hpp"

#include "ui/kit/navigation.hpp"
#include "ui/kit/screen.hpp"

#include <QGraphicsSceneWheelEvent>

namespace parlour::ui {

Pager::Pager(Cells cells, std::size_t count, Maker make)
    : cells_(std::move(cells)), count_(count), make_(std::move(make)), page_(new Group(this)),
      earlier_(new Button(cells_.on_felt ? Button::on_felt : Button::on_card, tr("Earlier"),
                          cells_.has_keys ? Qt::Key_Comma : 0, [this] { turn(-1); })),
      number_(new Label({}, {19, cells_.on_felt ? theme::on_felt : theme::soft_ink})),
      later_(new Button(cells_.on_felt ? Button::on_felt : Button::on_card, tr("Later"),
                        cells_.has_keys ? Qt::Key_Period : 0, [this] { turn(1); })),
      foot_(new Panel({}, either({row({earlier_, Box(number_).grow(), later_}),
                                  row({earlier_, space(), later_}).spaced(2)}))) {
    draw_nothing();
    foot_->setParentItem(this);
}

void Pager::set_count(std::size_t count) {
    count_ = count;
    made_.reset();
    rearrange();
}

void Pager::show_index(std::size_t index) {
    anchor_ = index;
    arrange();
}

bool Pager::has_page(int direction) const {
    const std::size_t first = anchor_ / per_page_ * per_page_;
    return direction < 0 ? first > 0 : first + per_page_ < count_;
}

bool Pager::turn(int direction) {
    const bool possible = has_page(direction);
    if (possible) {
        const std::size_t first = anchor_ / per_page_ * per_page_;
        show_index(direction < 0 ? first - per_page_ : first + per_page_);
    }
    return possible;
}

void Pager::wheelEvent(QGraphicsSceneWheelEvent* event) {
    // A touchpad's small steps would race through the pages.
    constexpr int notch = 120;
    wheeled_ += event->delta();
    if (std::abs(wheeled_) >= notch) {
        turn(std::exchange(wheeled_, 0) > 0 ? -1 : 1);
    }
}

std::size_t Pager::columns_in(qreal width) const {
    return static_cast<std::size_t>(
        std::max(1.0, (width + cells_.gap) / ((cells_.size.width() * text_scale()) + cells_.gap)));
}

QSizeF Pager::cell_in(qreal width) const {
    const qreal across = ((width + cells_.gap) / static_cast<qreal>(columns_in(width))) - cells_.gap;
    return {across, cells_.height_for ? cells_.height_for(across) : cells_.size.height() * text_scale()};
}

qreal Pager::natural_height(qreal width) const {
    const std::size_t rows = (count_ + columns_in(width) - 1) / columns_in(width);
    return std::max(0.0, (static_cast<qreal>(rows) * (cell_in(width).height() + cells_.gap)) - cells_.gap);
}

void Pager::fill_page(std::size_t first, std::size_t count) {
    auto* screen = qobject_cast<Screen*>(scene());
    const qsizetype focus = screen == nullptr ? -1 : controls_in(*page_).indexOf(screen->focused());
    page_->clear();
    items_.clear();
    made_ = {first, count};
    for (std::size_t index = first; index < first + count; ++index) {
        items_ << make_(index);
        items_.last()->join_layout(page_);
    }
    if (const QList<Control*> controls = controls_in(*page_); focus >= 0 && !controls.isEmpty()) {
        screen->focus(controls.value(focus, controls.last()));
    }
}

void Pager::arrange() {
    const qreal width = box().width();
    if (width <= 0) {
        return;
    }
    const bool paged = natural_height(width) > box().height() + 1;
    const qreal foot = paged && cells_.turns_itself ? foot_->natural_height(width) : 0;
    const qreal height = box().height() - (foot > 0 ? foot : -cells_.gap);
    const std::size_t columns = columns_in(width);
    QSizeF cell = cell_in(width);
    const auto rows = paged ? static_cast<std::size_t>(std::max(1.0, height / (cell.height() + cells_.gap)))
                            : std::max<std::size_t>(1, (count_ + columns - 1) / columns);
    if (cells_.stretch) {
        cell.setHeight(std::min((height / static_cast<qreal>(rows)) - cells_.gap, cell.height() * 1.5));
    }
    per_page_ = rows * columns;
    anchor_ = std::min(anchor_, std::max<std::size_t>(count_, 1) - 1);
    const std::size_t first = anchor_ / per_page_ * per_page_;
    if (const std::pair wanted(first, std::min(per_page_, count_ - first)); made_ != wanted) {
        fill_page(wanted.first, wanted.second);
    }
    for (std::size_t slot = 0; Item * item : items_) {
        const std::size_t line = slot / columns;
        Box(item).place({{static_cast<qreal>(slot++ % columns) * (cell.width() + cells_.gap),
                          static_cast<qreal>(line) * (cell.height() + cells_.gap)},
                         cell});
    }
    foot_->setVisible(count_ > per_page_ && cells_.turns_itself);
    earlier_->setEnabled(has_page(-1));
    later_->setEnabled(has_page(1));
    number_->set_text(
        tr("Page %1 of %2").arg((first / per_page_) + 1).arg((count_ + per_page_ - 1) / per_page_));
    Box(foot_).place({0, box().bottom() - foot, width, foot});
    Q_EMIT arranged();
}

} // namespace parlour::ui
