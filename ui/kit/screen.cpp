#include "ui/kit/screen.hpp"

#include "ui/kit/navigation.hpp"
#include "ui/kit/sheet.hpp"

#include <QGraphicsSceneMouseEvent>
#include <QKeyEvent>
#include <QTimer>

namespace parlour::ui {
namespace {

constexpr int notice_reading_ms = 8000;
constexpr int good_news_ms = 4000;

bool leaves_text_field(int key) {
    return QList<int>{Qt::Key_Tab,   Qt::Key_Backtab, Qt::Key_Escape, Qt::Key_Return,
                      Qt::Key_Enter, Qt::Key_Up,      Qt::Key_Down,   Qt::Key_F1,
                      Qt::Key_F2,    Qt::Key_F3,      Qt::Key_F4,     Qt::Key_F11}
        .contains(key);
}

} // namespace

Screen::Screen() : QGraphicsScene({{}, theme::usual_size}), root_(new Panel), tip_(new Tip) {
    setItemIndexMethod(NoIndex);
    addItem(root_);
    addItem(tip_);
}

void Screen::set_size(QSizeF size) {
    setSceneRect({{}, size});
    arrange_soon();
    arrange_if_needed();
}

void Screen::dye_felt(std::optional<int> hue) {
    if (std::exchange(felt_hue_, hue) != hue) {
        invalidate(inset(sceneRect(), -2), BackgroundLayer);
    }
}

void Screen::arrange_soon() {
    if (!std::exchange(needs_arranging_, true)) {
        QMetaObject::invokeMethod(this, &Screen::arrange_if_needed, Qt::QueuedConnection);
    }
}

void Screen::arrange_if_needed() {
    if (!needs_arranging_) {
        return;
    }
    Box(root_).place(sceneRect());
    for (const Layer& layer : sheets_) {
        Box(layer.sheet).place(sceneRect());
    }
    if (notice_) {
        Box(notice_).at_most(900 * text_scale()).aligned(Qt::AlignTop).place(room_for_notice());
    }
    needs_arranging_ = false;
}

// The way back and the corner stay in reach, and the code for phones can still be scanned.
QRectF Screen::room_for_notice() const {
    constexpr qreal gap = 10;
    constexpr qreal narrowest = 560;
    const QRectF room = sceneRect().adjusted(160 * text_scale(), gap, -160 * text_scale(), -gap);
    QRectF beside = room;
    QRectF beneath = room;
    for (const Control* control : lasting_controls_) {
        if (const QRectF taken = control->mapRectToScene(control->box());
            control->isVisible() && taken.left() < room.right()) {
            beside.setRight(std::min(beside.right(), taken.left() - gap));
            beneath.setTop(std::max(beneath.top(), taken.bottom() + (2 * gap)));
        }
    }
    return beside.width() >= narrowest ? beside : beneath;
}

Sheet* Screen::sheet() const {
    return sheets_.empty() ? nullptr : sheets_.back().sheet;
}

const Item& Screen::top_layer() const {
    return sheets_.empty() ? *static_cast<Item*>(root_) : *sheets_.back().sheet;
}

void Screen::push_sheet(Sheet* sheet) {
    if (!sheets_.empty()) {
        sheets_.back().sheet->hide();
    }
    sheets_.push_back({sheet, focus_});
    addItem(sheet);
    tip_->hide();
    arrange_soon();
    arrange_if_needed();
    focus(sheet->first_focus());
    covered();
}

void Screen::close_sheet() {
    if (sheets_.empty()) {
        return;
    }
    const Layer closed = sheets_.back();
    sheets_.pop_back();
    closed.sheet->discard();
    if (!sheets_.empty()) {
        sheet()->show();
    }
    focus(closed.focus_beneath);
    sheets_.empty() ? uncovered() : sheet()->uncovered();
}

void Screen::close_sheets() {
    while (!sheets_.empty()) {
        close_sheet();
    }
}

void Screen::focus(Control* control) {
    if (focus_) {
        focus_->set_focused(false);
    }
    focus_ = control;
    if (focus_) {
        focus_->set_focused(true);
    }
}

Control* Screen::focused() const {
    return focus_ && focus_->isVisible() && focus_->isEnabled() ? focus_.data() : nullptr;
}

void Screen::notify(const QString& message, Notice::Tone tone) {
    // Trouble piles up until it is read, and good news gives way.
    QStringList lines =
        notice_ && notice_tone_ == Notice::trouble ? notice_->caption().split('\n') : QStringList();
    lines.removeAll(message);
    lines.append(message);
    dismiss_notice(true);
    notice_ = new Notice(lines.last(std::min<qsizetype>(lines.size(), 4)).join('\n'), tone,
                         [this] { dismiss_notice(true); });
    addItem(notice_);
    arrange_soon();
    notice_tone_ = tone;
    notice_age_.start();
    if (tone == Notice::good_news) {
        QTimer::singleShot(good_news_ms, notice_.data(), [this, shown = notice_] {
            if (shown == notice_) {
                dismiss_notice(true);
            }
        });
    }
}

bool Screen::dismiss_notice(bool at_once) {
    if (!notice_ || (!at_once && !notice_age_.hasExpired(notice_reading_ms))) {
        return false;
    }
    notice_->discard();
    notice_ = nullptr;
    return true;
}

bool Screen::event(QEvent* event) {
    if (event->type() == QEvent::GraphicsSceneLeave) {
        tip_->hide();
    }
    // Taken here, because QGraphicsScene would spend Tab on its own focus chain.
    if (event->type() == QEvent::KeyPress) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        if (focusItem() == nullptr || leaves_text_field(key.key())) {
            arrange_if_needed();
            route(key);
            arrange_if_needed();
            return true;
        }
    }
    return QGraphicsScene::event(event);
}

void Screen::route(const QKeyEvent& event) {
    const int key = event.key() == Qt::Key_Enter ? Qt::Key_Return : event.key();
    const bool arrow = key >= Qt::Key_Left && key <= Qt::Key_Down;
    const bool chord = (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) != 0;
    // A held arrow only moves a focus or a view. Any other held key would play.
    if (chord || (event.isAutoRepeat() && !arrow)) {
        return;
    }
    tip_->hide();
    if (dismiss_notice(key == Qt::Key_Escape) && key == Qt::Key_Escape) {
        return;
    }
    if (key == Qt::Key_Escape && focusItem() != nullptr && sheets_.empty()) {
        focus(nullptr);
        return;
    }
    if (sheets_.empty() ? take_key(event) : sheet()->take_key(event)) {
        return;
    }
    const QList<Control*> controls = controls_in(top_layer());
    Control* current = controls.contains(focused()) ? focused() : nullptr;
    if (Control* target = control_for_key(controls + lasting_controls_, current, key)) {
        target->activate();
    } else if (key == Qt::Key_Tab || key == Qt::Key_Backtab) {
        focus(next_in_order(controls, current, key == Qt::Key_Tab ? 1 : -1));
    } else if (arrow) {
        const bool sideways = key == Qt::Key_Left || key == Qt::Key_Right;
        if (current == nullptr || !sideways || !current->step(key == Qt::Key_Left ? -1 : 1)) {
            focus(nearest_towards(controls, current, key));
        }
    }
}

void Screen::mousePressEvent(QGraphicsSceneMouseEvent* event) {
    tip_->hide();
    dismiss_notice(false);
    const bool typing = focusItem() != nullptr;
    QGraphicsScene::mousePressEvent(event);
    if (typing && focusItem() == nullptr) {
        focus(nullptr);
    }
}

void Screen::mouseMoveEvent(QGraphicsSceneMouseEvent* event) {
    QGraphicsScene::mouseMoveEvent(event);
    QString text;
    for (QGraphicsItem* under :
         event->buttons() == Qt::NoButton ? items(event->scenePos()) : QList<QGraphicsItem*>()) {
        const auto* item = qobject_cast<Item*>(under->toGraphicsObject());
        text = item != nullptr ? item->tip_at(item->mapFromScene(event->scenePos())) : QString();
        const bool covers = under->zValue() >= theme::card_layer && under->zValue() != theme::confetti_layer;
        if (!text.isEmpty() || (under != tip_ && covers)) {
            break;
        }
    }
    tip_->point_out(text, event->scenePos());
}

QList<Item*> Screen::readable_items() const {
    const Item* layer = &top_layer();
    QList<Item*> readable;
    for (QGraphicsItem* any : items()) {
        auto* item = qobject_cast<Item*>(any->toGraphicsObject());
        if (item != nullptr && item->isVisible() && (layer->isAncestorOf(item) || item == notice_) &&
            !item->caption().isEmpty()) {
            readable << item;
        }
    }
    std::ranges::sort(readable, {}, [](const Item* item) {
        return std::tuple(item->scenePos().y(), item->scenePos().x(), item);
    });
    return readable;
}

} // namespace parlour::ui
