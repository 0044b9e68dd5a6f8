#pragma once

#include <QImage>
#include <QPainter>

/// Pictures that users bring. Each is kept small, as a `data:` URL.
namespace parlour::ui {

/// Whether the file is meant as a picture, going by its name or its first bytes.
bool looks_like_picture(const QString& path);

/// The file, scaled down until its URL has at most `longest` characters. Throws a Fault, and does so before
/// decoding if it is past 100 MB or 200 million pixels.
QString picture_from_file(const QString& path, qsizetype longest);

/// Null if it is broken, or far larger than picture_from_file() makes them.
QImage own_picture(const QString& url);
/// As large as fits the box.
void draw_own_picture(QPainter& painter, const QString& url, const QRectF& box);

} // namespace parlour::ui
