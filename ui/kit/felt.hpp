#pragma once

#include <QColor>
#include <QImage>

#include <array>
#include <optional>

class QPainter;

namespace parlour::ui {

/// The cloth under every screen, in the theme of the moment when it is made. It is woven as it is drawn,
/// which is as quick as copying a picture of it, and keeps a sixteenth of the memory.
class Felt {
public:
    /// `hue`, in degrees, dyes it another colour.
    explicit Felt(QSize pixels, std::optional<int> hue = {});

    /// Draws that part of it, one of its pixels to each of the painter's units.
    void draw(QPainter& painter, const QRect& part) const;
    bool operator==(const Felt& other) const {
        return pixels_ == other.pixels_ && colours_ == other.colours_;
    }

private:
    const QImage& light() const;

    QSize pixels_;
    /// From the lamp to the edge.
    std::array<QColor, 3> colours_;
    mutable QImage light_;
};

} // namespace parlour::ui
