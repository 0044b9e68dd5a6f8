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

/// Those in data/prepared.txt were drawn at build time, as PAM files, which need no unpacking.
QImage picture(const QString& name, int pixels) {
    const QResource file(":/prepared/" + name + ".pam");
    const QList<QByteArray> header = file.uncompressedData().left(32).simplified().split(' ');
    const int width = header.value(2).toInt();
    const int height = header.value(4).toInt();
    // Shrunk further, it would be coarser than one drawn anew.
    if (const int side = std::max(width, height); pixels > side || 3 * pixels < 2 * side) {
        return rendered(name, pixels);
    }
    const qsizetype line = qsizetype{4} * width;
    return QImage(file.data() + file.size() - (line * height), width, height, line, QImage::Format_RGBA8888)
        .convertToFormat(QImage::Format_ARGB32_Premultiplied);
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
