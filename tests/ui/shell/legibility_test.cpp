#include "tests/support/catch.hpp"
#include "tests/ui/shell/tour.hpp"

#include <QPainter>

#include <QScopedValueRollback>
#include <set>

using namespace parlour;
using namespace parlour::test;

namespace {

double luminance(const QColor& colour) {
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return (0.2126 * linear(colour.redF())) + (0.7152 * linear(colour.greenF())) +
           (0.0722 * linear(colour.blueF()));
}

double contrast(const QColor& one, const QColor& other) {
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

/// The median contrast of a colour with the pixels along the middle of a box.
double contrast_on(const QImage& picture, const QRectF& box, const QColor& colour) {
    std::array<double, 9> ratios{};
    for (std::size_t index = 0; index < ratios.size(); ++index) {
        const QPointF at(box.left() + (box.width() * static_cast<qreal>(index + 1) / 10), box.center().y());
        ratios.at(index) = contrast(colour, picture.pixelColor(at.toPoint()));
    }
    std::ranges::sort(ratios);
    return ratios[4];
}

/// Draws every screen, and fails on the texts that miss WCAG AA on what is really under them, or do not fit.
void check_legible(const Json& settings, const QString& label) {
    Guest guest;
    for (const auto& [key, value] : settings.items()) {
        guest.window().settings().set(key, value);
    }
    guest.launch();
    std::set<std::string> faults;
    int texts = 0;
    visit_every_screen(guest, [&](const std::string& screen) {
        for (QGraphicsItem* item : guest.window().current().items()) {
            item->setCacheMode(QGraphicsItem::NoCache);
        }
        QImage picture(ui::theme::stage.size().toSize(), QImage::Format_RGB32);
        const QScopedValueRollback watching(
            ui::text_watcher, ui::TextWatcher([&](const QPainter& painter, const ui::SetText& text) {
                // Disabled controls are exempt, as in WCAG. Textures are checked where they are drawn flat.
                if (painter.device() != &picture || painter.opacity() < 1 || text.words.trimmed().isEmpty()) {
                    return;
                }
                const int size = painter.font().pixelSize();
                const bool large = size * painter.transform().m11() >= (painter.font().bold() ? 19 : 24);
                const double ratio =
                    contrast_on(picture, painter.transform().mapRect(text.bounds), painter.pen().color());
                const std::string words = text.words.left(40).toStdString();
                ++texts;
                if (ratio < (large ? 3 : 4.5)) {
                    faults.insert("faint (" + QString::number(ratio, 'f', 1).toStdString() + ", " +
                                  painter.pen().color().name().toStdString() + ") in " + screen + ": " +
                                  words);
                }
                if (text.cut || (size < 14 && size < text.wanted_size)) {
                    faults.insert("cramped in " + screen + ": " + words);
                }
            }));
        QPainter painter(&picture);
        painter.setRenderHints(guest.window().renderHints());
        guest.window().render(&painter);
        if (const QString folder = qEnvironmentVariable("PARLOUR_PICTURES"); !folder.isEmpty()) {
            picture.save(folder + '/' + label + '-' + ui::to_qt(screen) + ".png");
        }
    });
    CHECK(texts > 1000);
    for (const std::string& fault : faults) {
        FAIL_CHECK(fault);
    }
}

} // namespace

TEST_CASE("every text meets WCAG AA and fits: the felt table, in Italian") {
    check_legible({{"theme", "felt"}, {"language", "it"}}, "italian");
}

TEST_CASE("every text meets WCAG AA and fits: the light theme") {
    check_legible({{"theme", "light"}}, "light");
}

TEST_CASE("every text meets WCAG AA and fits: high contrast, with larger text") {
    check_legible({{"theme", "contrast"}, {"large_text", true}}, "contrast");
}
