#include "ui/shell/stage_view.hpp"

#include "ui/table/materials.hpp"

#include "ui/shell/accessible/accessible_stage.hpp"
#include "ui/table/keyboard.hpp"
#include <QKeyEvent>
#include <QScreen>
#include <QWindow>
#include <QPixmapCache>

namespace parlour::ui {

StageView::StageView() {
    install_accessible_stage();
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSceneRect(theme::stage);
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing | QPainter::SmoothPixmapTransform);
    setCacheMode(CacheBackground);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setAutoFillBackground(false);
    setMouseTracking(true);
    setMinimumSize(640, 400);
}

void StageView::drawBackground(QPainter* painter, const QRectF& exposed) {
    draw_felt(*painter, inset(exposed, -2));
}

void StageView::resizeEvent(QResizeEvent* event) {
    const qreal scale = std::min(width() / theme::stage.width(), height() / theme::stage.height());
    setTransform(QTransform::fromScale(scale, scale));
    resetCachedContent();
    // Items are cached at the size they are shown, so the cache has to grow with the window.
    const qreal pixels =
        theme::stage.width() * theme::stage.height() * std::pow(scale * devicePixelRatioF(), 2);
    QPixmapCache::setCacheLimit(std::max(8192, static_cast<int>(pixels * 4 * 2.5 / 1024)));
    QGraphicsView::resizeEvent(event);
}

void StageView::take_place(const QByteArray& geometry) {
    // Qt brings back a window whose screen has gone, and shrinks one that no longer fits.
    if (restoreGeometry(geometry)) {
        return;
    }
    // Neither the frame nor, on Wayland, the panels are known before the window is shown.
    const QSize room = screen()->availableSize() - QSize(40, 100);
    const QSize usual = theme::stage.size().toSize();
    resize(usual.scaled(usual.boundedTo(room), Qt::KeepAspectRatio));
    if (size() != usual) {
        setWindowState(Qt::WindowMaximized);
    }
}

void StageView::keep_awake(bool awake) {
    wants_awake_ = awake;
    // Wayland ties the request to a window that is on the screen, so a paint asks again.
    if (!awake) {
        awake_.reset();
    } else if (!awake_ && windowHandle() != nullptr && windowHandle()->isExposed()) {
        awake_ = platform::keep_awake(*windowHandle(), tr("A game is in progress"));
    }
}

void StageView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::ActivationChange) {
        keyboard::forget_layout();
        narrator_.notice();
    } else if (event->type() == QEvent::WindowStateChange) {
        viewport()->update();
    }
    QGraphicsView::changeEvent(event);
}

void StageView::keyPressEvent(QKeyEvent* event) {
    // In a text field only chords are shortcuts. AltGr, which types, counts as Ctrl and Alt on some systems.
    const bool chord =
        event->modifiers().testFlag(Qt::ControlModifier) && !event->modifiers().testFlag(Qt::AltModifier);
    const bool typing = scene() != nullptr && scene()->focusItem() != nullptr && !chord;
    const int shortcut = typing ? event->key() : keyboard::shortcut_of(*event);
    if (chord && shortcut == Qt::Key_Q) {
        close();
    } else if (shortcut == event->key()) {
        QGraphicsView::keyPressEvent(event);
    } else {
        QKeyEvent translated(event->type(), shortcut, event->modifiers(), event->nativeScanCode(), 0, 0, {},
                             event->isAutoRepeat());
        QGraphicsView::keyPressEvent(&translated);
    }
}

void StageView::paintEvent(QPaintEvent* event) {
    QGraphicsView::paintEvent(event);
    keep_awake(wants_awake_);
    narrator_.notice();
}

} // namespace parlour::ui
