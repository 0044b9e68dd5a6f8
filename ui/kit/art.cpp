#include "ui/kit/art.hpp"

#include "ui/kit/materials.hpp"

#include <QPixmapCache>
#include <QResource>
#include <QSvgRenderer>
#include <QtMath>

namespace parlour::ui {
namespace {

QImage rendered(const QString& name, int pixels) {
    QSvgRenderer renderer(":/" + name + ".svg");
    QImage image(renderer.defaultSize().scaled(pixels, pixels, Qt::KeepAspectRatio),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    QPainter painter(&image);
    renderer.render(&painter);
    return image;
}

/// Some pictures were drawn at build time, as PPM files, which need no unpacking.
QImage picture(const QString& name, int pixels) {
    const QResource file(":/prepared/" + name + ".ppm");
    if (!file.isValid()) {
        return rendered(name, pixels);
    }
    // QImageReader would first look through Qt's plug-ins, which takes longer than drawing the picture.
    const QByteArray bytes = file.uncompressedData();
    const QList<QByteArray> header = bytes.first(20).simplified().split(' ');
    const int width = header.value(1).toInt();
    const qsizetype line = qsizetype{3} * width;
    const int height = header.value(2).toInt();
    const uchar* first = file.data() + file.size() - (line * height);
    return width >= pixels ? QImage(first, width, height, line, QImage::Format_RGB888)
                                 .convertToFormat(QImage::Format_RGB32)
                           : rendered(name, pixels);
}

} // namespace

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
