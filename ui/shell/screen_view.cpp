#include "ui/shell/screen_view.hpp"

#include "ui/input/keyboard.hpp"
#include "ui/shell/accessible/accessible_view.hpp"
#include <QKeyEvent>
#include <QPixmapCache>
#include <QScreen>
#include <QWindow>

namespace parlour::ui {

ScreenView::ScreenView() {
    install_accessible_view();
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing | QPainter::SmoothPixmapTransform);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setAutoFillBackground(false);
    setMouseTracking(true);
    setMinimumSize(640, 400);
}

void ScreenView::drawBackground(QPainter* painter, const QRectF& exposed) {
    if (const Felt wanted(pixels(), screen_ ? screen_->felt_hue() : std::nullopt); wanted != felt_) {
        felt_ = wanted;
    }
    const QRect part =
        (painter->transform() * QTransform::fromScale(devicePixelRatioF(), devicePixelRatioF()))
            .mapRect(exposed)
            .toAlignedRect();
    painter->save();
    painter->setTransform(QTransform::fromScale(1 / devicePixelRatioF(), 1 / devicePixelRatioF()));
    felt_.draw(*painter, part);
    painter->restore();
}

void ScreenView::present(const std::function<std::unique_ptr<PartyScreen>()>& make) {
    if (screen_) {
        screen_->leave();
        // It may be in the middle of handling the key that led here.
        screen_->setParent(this);
        screen_.release()->deleteLater();
    }
    keyboard::forget_layout();
    screen_ = make();
    connect(screen_.get(), &PartyScreen::liveChanged, this, &ScreenView::follow_live);
    setScene(screen_.get());

    viewport()->unsetCursor();
    for (const QString& message : std::exchange(pending_notices_, {})) {
        screen_->notify(message);
    }
    fit_screen();
    put_off_caches();
    follow_live();
    Q_EMIT presented();
}

// Filling them is a quarter of a screen's first frame.
void ScreenView::put_off_caches() {
    QList<QPointer<QGraphicsObject>> cached;
    for (QGraphicsItem* item : items()) {
        if (item->cacheMode() != QGraphicsItem::NoCache && item->toGraphicsObject() != nullptr) {
            item->setCacheMode(QGraphicsItem::NoCache);
            cached << item->toGraphicsObject();
        }
    }
    const auto fill = [cached] {
        for (QGraphicsObject* item : cached) {
            if (item != nullptr) {
                item->setCacheMode(QGraphicsItem::DeviceCoordinateCache);
            }
        }
    };
    if (screen_->can_move()) {
        connect(this, &ScreenView::painted, screen_.get(), fill, after_first_paint);
    }
}

void ScreenView::drop_screens() {
    setScene(nullptr);
    screen_.reset();
    qDeleteAll(findChildren<Screen*>(Qt::FindDirectChildrenOnly));
}

void ScreenView::notify(const QString& message, Notice::Tone tone) {
    screen_ ? screen_->notify(message, tone) : pending_notices_.append(message);
}

void ScreenView::fit_screen() {
    // Things keep their share of the window's area, unless a long, thin window would then have no room
    // across.
    const QSizeF least_room{820, 780 + rail_height_};
    const QSizeF usual = theme::usual_size;
    const qreal scale = std::min({std::sqrt(width() * height() / (usual.width() * usual.height())),
                                  width() / least_room.width(), height() / least_room.height()});
    const QSizeF room = QSizeF(size()) / scale;
    if (sceneRect().size() != room || transform().m11() != scale) {
        setSceneRect({{}, room});
        setTransform(QTransform::fromScale(scale, scale));
        // Items are cached at the size they are shown, so the cache has to grow with the window.
        const qreal bytes = 4.0 * pixels().width() * pixels().height();
        QPixmapCache::setCacheLimit(std::max(8192, static_cast<int>(bytes * 2.5 / 1024)));
    }
    if (screen_) {
        screen_->set_size(room - QSizeF(0, rail_height_));
    }
}

void ScreenView::set_rail_height(qreal height) {
    if (std::exchange(rail_height_, height) != height) {
        fit_screen();
        hold_wake_lock();
    }
}

void ScreenView::resizeEvent(QResizeEvent* event) {
    fit_screen();
    QGraphicsView::resizeEvent(event);
}

void ScreenView::take_place(const QByteArray& geometry) {
    // Qt brings back a window whose screen has gone, and shrinks one that no longer fits.
    if (restoreGeometry(geometry)) {
        return;
    }
    // Neither the frame nor, on Wayland, the panels are known before the window is shown.
    const QSize room = screen()->availableSize() - QSize(40, 100);
    const QSize usual = theme::usual_size.toSize();
    resize(usual.scaled(usual.boundedTo(room), Qt::KeepAspectRatio));
    if (size() != usual) {
        setWindowState(Qt::WindowMaximized);
    }
}

void ScreenView::follow_live() {
    Q_EMIT liveChanged(screen_ && screen_->is_live());
    hold_wake_lock();
}

void ScreenView::stay_awake_for_phones(bool connected) {
    has_phones_ = connected;
    hold_wake_lock();
}

void ScreenView::hold_wake_lock() {
    // Wayland ties the request to a window that has been on the screen, so a paint asks again.
    if (!has_phones_ && rail_height_ == 0 && !(screen_ && screen_->is_live())) {
        awake_.reset();
    } else if (!awake_ && windowHandle() != nullptr && (windowHandle()->isExposed() || isMinimized())) {
        awake_ = platform::keep_awake(*windowHandle(), tr("A game is in progress"));
    }
}

void ScreenView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::ActivationChange) {
        keyboard::forget_layout();
        narrator_.notice();
    } else if (event->type() == QEvent::WindowStateChange) {
        viewport()->update();
    }
    QGraphicsView::changeEvent(event);
}

void ScreenView::keyPressEvent(QKeyEvent* event) {
    // In a text field only chords are shortcuts. AltGr, which types, counts as Ctrl and Alt on some systems.
    const bool chord =
        event->modifiers().testFlag(Qt::ControlModifier) && !event->modifiers().testFlag(Qt::AltModifier);
    const bool typing = scene() != nullptr && scene()->focusItem() != nullptr && !chord;
    const int key = typing && event->key() != Qt::Key_Enter ? event->key() : keyboard::shortcut_of(*event);
    if (chord && key == shortcut::quit) {
        close();
    } else if (key == shortcut::clicker && !event->modifiers().testFlag(Qt::KeypadModifier) && screen_) {
        // It types nothing, so it leaves a text field for the next thing.
        if (typing) {
            screen_->focus(nullptr);
        }
        QKeyEvent space(event->type(), shortcut::next, event->modifiers(), {}, event->isAutoRepeat());
        QGraphicsView::keyPressEvent(&space);
    } else if (key == event->key()) {
        QGraphicsView::keyPressEvent(event);
    } else {
        QKeyEvent translated(event->type(), key, event->modifiers(), event->nativeScanCode(),
                             event->nativeVirtualKey(), 0, {}, event->isAutoRepeat());
        QGraphicsView::keyPressEvent(&translated);
    }
}

void ScreenView::paintEvent(QPaintEvent* event) {
    QGraphicsView::paintEvent(event);
    hold_wake_lock();
    narrator_.notice();
    Q_EMIT painted();
}

} // namespace parlour::ui
