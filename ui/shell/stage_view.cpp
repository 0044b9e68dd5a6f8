#include "ui/shell/stage_view.hpp"

#include "ui/table/materials.hpp"

#include "ui/shell/accessible_stage.hpp"
#include <QKeyEvent>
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

void StageView::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_F11) {
        QGraphicsView::keyPressEvent(event);
    } else if (!event->isAutoRepeat()) {
        setWindowState(windowState() ^ Qt::WindowFullScreen);
    }
}

void StageView::paintEvent(QPaintEvent* event) {
    QGraphicsView::paintEvent(event);
    narrator_.notice();
}

} // namespace parlour::ui
