#include "ui/kit/art.hpp"

#include "ui/kit/materials.hpp"

#include <QPixmapCache>
#include <QSvgRenderer>
#include <QThreadPool>
#include <QtMath>

#include <future>
#include <map>

namespace parlour::ui {
namespace {

struct PreparedArt {
    int pixels;
    std::future<QImage> image;
};

std::map<QString, PreparedArt>& prepared_art() {
    static std::map<QString, PreparedArt> pictures;
    return pictures;
}

QImage rendered(const QString& name, int pixels) {
    QSvgRenderer renderer(":/" + name + ".svg");
    QImage image(renderer.defaultSize().scaled(pixels, pixels, Qt::KeepAspectRatio),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    QPainter painter(&image);
    renderer.render(&painter);
    return image;
}

QImage picture(const QString& name, int pixels) {
    auto prepared = prepared_art().extract(name);
    return prepared && prepared.mapped().pixels >= pixels ? prepared.mapped().image.get()
                                                          : rendered(name, pixels);
}

} // namespace

void prepare_art(const QString& name, int pixels) {
    const auto task = std::make_shared<std::packaged_task<QImage()>>([=] { return rendered(name, pixels); });
    prepared_art().insert_or_assign(name, PreparedArt{pixels, task->get_future()});
    QThreadPool::globalInstance()->start([task] { (*task)(); });
}

void draw_art(QPainter& painter, const QString& name, const QRectF& box) {
    if (is_on_paper(painter)) {
        QSvgRenderer renderer(":/" + name + ".svg");
        renderer.setAspectRatioMode(Qt::KeepAspectRatio);
        painter.save();
        renderer.render(&painter, box);
        painter.restore();
        return;
    }
    // Sizes go up in steps, so that a picture that grows in an animation is not drawn anew for each frame.
    const qreal exact = std::max(box.width(), box.height()) * pixel_scale(painter);
    const int step = exact < 64 ? 4 : 16;
    const int pixels = std::max(1, qCeil(exact / step)) * step;
    const QString key = name + '@' + QString::number(pixels);
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        pixmap = QPixmap::fromImage(picture(name, pixels), Qt::NoFormatConversion);
        QPixmapCache::insert(key, pixmap);
    }
    QRectF target({}, QSizeF(pixmap.size()).scaled(box.size(), Qt::KeepAspectRatio));
    target.moveCenter(box.center());
    painter.drawPixmap(target, pixmap, pixmap.rect());
}

} // namespace parlour::ui
