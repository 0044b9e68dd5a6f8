#pragma once

#include <QColor>
#include <QImage>

#include <array>
#include <future>
#include <optional>

namespace parlour::ui {

/// The cloth under every screen, in the theme of the moment when it is made.
class Felt {
public:
    /// `hue`, in degrees, dyes it another colour.
    explicit Felt(QSizeF size, std::optional<int> hue = {});

    /// May be a few pixels larger than asked.
    QImage picture(QSize pixels) const;
    bool operator==(const Felt&) const = default;

private:
    QImage light(QSize pixels) const;

    QSizeF size_;
    /// From the lamp to the edge.
    std::array<QColor, 3> colours_;
    bool has_fibres_;
};

/// The picture of the felt last asked for. It is drawn on another core, while a screen is laid out.
class FeltCache {
public:
    void prepare(const Felt& felt, QSize pixels);
    const QImage& picture(const Felt& felt, QSize pixels);

private:
    std::optional<Felt> felt_;
    QSize pixels_;
    std::shared_future<QImage> picture_;
};

} // namespace parlour::ui
