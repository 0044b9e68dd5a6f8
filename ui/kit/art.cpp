#include "ui/kit/art.hpp"

#include "ui/kit/materials.hpp"

#include <QDirIterator>
#include <QPixmapCache>
#include <QSvgRenderer>
#include <QtMath>

#include <future>
#include <map>

namespace parlour::ui {
namespace {

/// By name. Each is used once, and is then in the cache like any other.
using PreparedArt = std::map<QString, QImage>;

std::future<PreparedArt>& unpacking() {
    static std::future<PreparedArt> pictures;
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
    static PreparedArt prepared;
    if (unpacking().valid()) {
        prepared = unpacking().get();
    }
    const auto ready = prepared.extract(name);
    return ready && ready.mapped().width() >= pixels ? ready.mapped() : rendered(name, pixels);
}

} // namespace

void unpack_prepared_art() {
    unpacking() = std::async(std::launch::async, [] {
        const QString folder = ":/prepared/";
        PreparedArt pictures;
        for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString file = files.next();
            pictures[file.mid(folder.size()).section('.', 0, 0)] =
                QImage(file, "png").convertToFormat(QImage::Format_ARGB32_Premultiplied);
        }
        return pictures;
    });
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
