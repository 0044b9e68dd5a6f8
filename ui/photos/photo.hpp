#pragma once

#include <QImage>

/// The module that reads what phones' cameras save, and Qt does not: HEIC and WebP.
namespace parlour::ui {

struct Photo {
    /// In the file. It is empty if that could not be read.
    QSize size;
    /// Upright, and within the bound. It is null if the file is damaged, or has too many pixels.
    QImage image = {};
};

using ReadPhoto = void (*)(const QByteArray& bytes, qint64 most_pixels, QSize bound, Photo& photo);

} // namespace parlour::ui
