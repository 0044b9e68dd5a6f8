#include "ui/table/screen.hpp"

#include "ui/table/corner_button.hpp"
#include "ui/table/navigation.hpp"

#include "ui/table/sheet.hpp"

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

Screen::Screen(Host& host)
    : QGraphicsScene(theme::stage), host_(host), root_(new Group(nullptr)), tip_(new Tip) {
    setItemIndexMethod(NoIndex);
    addItem(root_);
    addItem(tip_);
}

Sheet* Screen::sheet() const {
    return qobject_cast<Sheet*>(sheet_.data());
}

void Screen::adopt_sheet(Sheet* sheet) {
    sheet_ = sheet;
    addItem(sheet);
    tip_->hide();
    focus_under_sheet_ = focus_;
    focus(sheet->first_focus());
    covered();
}

void Screen::close_sheet() {
    if (sheet_) {
        sheet_->hide();
        sheet_->deleteLater();
        sheet_ = nullptr;
        focus(focus_under_sheet_);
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
    notice_->hide();
    notice_->deleteLater();
    notice_ = nullptr;
    return true;
}

QList<Button*> Screen::add_links(const std::vector<Link>& links, QPointF anchor, Qt::AlignmentFlag align) {
    constexpr qreal gap = 10;
    auto* row = new Group(root_);
    QList<Button*> buttons;
    qreal width = -gap;
    for (const Link& link : links) {
        auto* button = new Button(row, {0, 0, 0, 42}, Button::on_felt, link.text, link.key, link.action);
        button->place({width + gap, 0, button->natural_width(), 42});
        width += gap + button->box().width();
        buttons.append(button);
    }
    const qreal share = align == Qt::AlignHCenter ? 0.5 : (align == Qt::AlignRight ? 1 : 0);
    row->setPos(anchor - QPointF(width * share, 0));
    return buttons;
}

QList<Button*> Screen::add_bar(const QString& title, const std::vector<Link>& links) {
    const Button* back = add_links({way_back()}, {24, 14}, Qt::AlignLeft).first();
    new Label(root_, {back->box().width() + 44, 12, text_width(title, enlarged(34, 46), true) + 4, 46}, title,
              {34, theme::chalk, true, left});
    const qreal corner = theme::stage.right() - 24 - (2 * (CornerButton::side + 10));
    QList<Button*> buttons = add_links(links, {corner, 14}, Qt::AlignRight);
    add_corner_buttons();
    return buttons;
}

void Screen::add_corner_buttons() {
    const QRectF place(theme::stage.right() - 24 - CornerButton::side, 14, CornerButton::side,
                       CornerButton::side);
    corner_buttons_ = {new MuteButton(root_, place.translated(-place.width() - 10, 0), host_.speaker()),
                       new FullScreenButton(root_, place)};
}

void Screen::set_live(bool live) {
    if (std::exchange(live_, live) != live) {
        Q_EMIT liveChanged();
    }
}

bool Screen::event(QEvent* event) {
    if (event->type() == QEvent::GraphicsSceneLeave) {
        tip_->hide();
    }
    // Taken here, because QGraphicsScene would spend Tab on its own focus chain.
    if (event->type() == QEvent::KeyPress) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        if (focusItem() == nullptr || leaves_text_field(key.key())) {
            route(key);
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
    if (key == Qt::Key_Escape && focusItem() != nullptr) {
        focus(nullptr);
        return;
    }
    if (sheet_ ? sheet()->take_key(event) : take_key(event)) {
        return;
    }
    const QList<Control*> controls = controls_in(sheet_ ? *sheet_ : *root_);
    Control* current = controls.contains(focused()) ? focused() : nullptr;
    if (Control* target = control_for_key(controls + corner_buttons_, current, key)) {
        target->activate();
    } else if (key == Qt::Key_Escape) {
        close_sheet();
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
        if (!text.isEmpty() || (under != tip_ && under->zValue() >= theme::card_layer)) {
            break;
        }
    }
    tip_->point_out(text, event->scenePos());
}

Screen::Link Screen::phones_link() {
    return {tr("Use phones"), Qt::Key_F4, [this] { host_.show_phones(); }};
}

Screen::Link Screen::way_back() {
    return {host_.is_trying_out() ? tr("Back") : tr("Menu"), Qt::Key_Escape, [this] { host_.leave_game(); }};
}

QList<Item*> Screen::readable_items() const {
    const Item* layer = sheet_ ? sheet_.data() : root_;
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

void cue_sound(const Item& item, Tune tune, Motion& motion) {
    if (const auto* screen = qobject_cast<Screen*>(item.scene())) {
        motion.cue([&speaker = screen->host().speaker(), tune] { speaker.play(tune); });
    }
}

} // namespace parlour::ui
