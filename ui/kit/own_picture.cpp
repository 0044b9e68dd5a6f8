#include "ui/kit/own_picture.hpp"

#include "engine/fault.hpp"

#include "ui/photos/photo.hpp"
#include "ui/platform/platform.hpp"
#include <QBuffer>
#include <QCache>
#include <QFileInfo>
#include <QImageReader>
#include <QLibrary>
#include <QtEndian>

namespace parlour::ui {
namespace {

constexpr qint64 largest_picture_file = 100'000'000;
constexpr qint64 most_pixels = 200'000'000;
constexpr QSize kept_size{256, 256};

bool is_photograph_or_drawing(const QImageReader& reader) {
    return QByteArrayList{"png", "jpeg", "gif", "bmp"}.contains(reader.format());
}

QString as_url(const QImage& image, const char* format, int quality) {
    QBuffer out;
    image.save(&out, format, quality);
    return QString("data:image/%1;base64,").arg(format) + out.data().toBase64();
}

/// Qt reads a JPEG that was cut short without complaint, and paints the rest grey.
bool is_whole_jpeg(QIODevice& file) {
    file.seek(0);
    const QByteArray bytes = file.readAll();
    // Past the segments before the picture, because a thumbnail among them has an end of its own.
    qsizetype at = 2;
    while (at + 4 <= bytes.size() && bytes[at] == '\xFF' && bytes[at + 1] != '\xDA') {
        at += bytes[at + 1] == '\xFF' ? 1 : 2 + qFromBigEndian<quint16>(bytes.constData() + at + 2);
    }
    return bytes.indexOf("\xFF\xD9", at) >= 0;
}

/// HEIC or WebP.
bool is_from_a_phone(const QString& path) {
    QFile file(path);
    const QByteArray start = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(12) : "";
    return (start.startsWith("RIFF") && start.endsWith("WEBP")) ||
           QByteArrayList{"ftypheic", "ftypheix", "ftypmif1", "ftypmsf1", "ftyphevc"}.contains(start.mid(4));
}

Photo read_by_module(const QString& path) {
    const auto read = reinterpret_cast<ReadPhoto>(
        QLibrary::resolve(platform::module_path("parlour-photos"), "parlour_read_photo"));
    if (read == nullptr) {
        throw Fault(Cause::of("a part of Parlour is missing: %1").with("parlour-photos"));
    }
    Photo photo;
    if (QFile file(path); file.open(QIODevice::ReadOnly)) {
        read(file.readAll(), most_pixels, kept_size, photo);
    }
    return photo;
}

Photo read_by_qt(const QString& path) {
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    if (!QFileInfo(path).isFile() || !is_photograph_or_drawing(reader)) {
        throw Fault(Cause::of("this is not a JPEG, PNG, HEIC, WebP, GIF or BMP picture"));
    }
    const QSize size = reader.size();
    if (qint64{size.width()} * size.height() > most_pixels) {
        return {size};
    }
    // A photograph is then never held at its full size.
    reader.setScaledSize(size.scaled(size.boundedTo(kept_size), Qt::KeepAspectRatio).expandedTo({1, 1}));
    QImageReader::setAllocationLimit(1600);
    const bool is_jpeg = reader.format() == "jpeg";
    const QImage image = reader.read();
    return {size, is_jpeg && !is_whole_jpeg(*reader.device()) ? QImage() : image};
}

QImage scaled_from_file(const QString& path) {
    if (QFileInfo(path).size() > largest_picture_file) {
        throw Fault(Cause::of("a picture can have at most 100 MB"));
    }
    Photo photo = is_from_a_phone(path) ? read_by_module(path) : read_by_qt(path);
    if (qint64{photo.size.width()} * photo.size.height() > most_pixels) {
        throw Fault(Cause::of("a picture can have at most 200 million pixels"));
    }
    if (photo.image.isNull()) {
        throw Fault(Cause::of("this picture is damaged"));
    }
    // Qt takes "@2x" in a file's name to mean that its pixels are small.
    photo.image.setDevicePixelRatio(1);
    return photo.image;
}

} // namespace

bool looks_like_picture(const QString& path) {
    const QStringList suffixes{"png",  "jpg",  "jpeg", "gif", "bmp",  "webp",
                               "heic", "heif", "avif", "tif", "tiff", "svg"};
    return suffixes.contains(QFileInfo(path).suffix().toLower()) || is_from_a_phone(path) ||
           (QFileInfo(path).isFile() && is_photograph_or_drawing(QImageReader(path)) &&
            QImageReader(path).size().isValid());
}

QString picture_from_file(const QString& path, qsizetype longest) {
    const QImage read = scaled_from_file(path);
    // Drawn afresh, which leaves behind where and when a photograph was taken.
    const auto on = [&read](const QColor& ground) {
        QImage image(read.size(), QImage::Format_ARGB32);
        image.fill(ground);
        QPainter(&image).drawImage(0, 0, read);
        return image;
    };
    QString url = as_url(on(Qt::transparent), "png", -1);
    for (int quality = 85; url.size() > longest && quality > 0; quality -= 12) {
        url = as_url(on(Qt::white), "jpeg", quality);
    }
    return url;
}

QImage own_picture(const QString& url) {
    static QCache<QString, QImage> decoded(24);
    if (!decoded.contains(url)) {
        QByteArray bytes = QByteArray::fromBase64(url.section(',', 1).toLatin1());
        QBuffer source(&bytes);
        QImageReader reader(&source);
        const bool fit =
            is_photograph_or_drawing(reader) && reader.size().boundedTo(kept_size * 4) == reader.size();
        decoded.insert(url, new QImage(fit ? reader.read() : QImage()));
    }
    return *decoded.object(url);
}

void draw_own_picture(QPainter& painter, const QString& url, const QRectF& box) {
    const QImage image = own_picture(url);
    QRectF target({}, QSizeF(image.size()).scaled(box.size(), Qt::KeepAspectRatio));
    target.moveCenter(box.center());
    painter.drawImage(target, image);
}

} // namespace parlour::ui
