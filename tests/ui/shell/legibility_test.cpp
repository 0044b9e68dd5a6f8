#include "tests/support/catch.hpp"
#include "tests/ui/shell/tour.hpp"

#include <QPainter>
#include <QScopedValueRollback>

#include <set>

using namespace parlour;
using namespace parlour::test;

namespace {

constexpr qreal least_pixels = 12;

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

/// A text as it was drawn in the window.
struct Seen {
    std::string words;
    QRectF box;
    qreal pixels;
    bool cut;
    /// As a share of what WCAG AA asks. Disabled controls are exempt, as they are there.
    double contrast;
};

/// Draws the window, and gives the texts of its topmost sheet, or else of the screen.
std::vector<Seen> read_window(const Guest& guest, const QString& picture_name) {
    ui::Screen& screen = guest.window().current();
    screen.arrange_if_needed();
    const ui::Sheet* sheet = screen.sheet();
    std::vector<std::pair<QGraphicsItem*, qreal>> covered;
    for (QGraphicsItem* item : screen.items()) {
        item->setCacheMode(QGraphicsItem::NoCache);
        if (sheet != nullptr && item != sheet && item->parentItem() == sheet->parentItem()) {
            covered.emplace_back(item, item->opacity());
            item->setOpacity(0);
        }
    }
    QImage picture(guest.window().size(), QImage::Format_RGB32);
    std::vector<Seen> texts;
    const auto watch = [&](const QPainter& painter, const ui::SetText& text) {
        // Textures are checked where they are drawn flat.
        if (painter.device() != &picture || text.words.trimmed().isEmpty()) {
            return;
        }
        const QTransform& place = painter.transform();
        const qreal pixels = painter.font().pixelSize() * std::hypot(place.m11(), place.m12());
        const bool large = pixels / guest.window().transform().m11() >= (painter.font().bold() ? 19 : 24);
        const QRectF box = place.mapRect(text.bounds);
        const bool judged = painter.opacity() == 1 && QRectF(picture.rect()).contains(box);
        texts.push_back({text.words.left(40).toStdString(), box, pixels, text.cut,
                         judged ? contrast_on(picture, box, painter.pen().color()) / (large ? 3 : 4.5) : 1});
    };
    const QScopedValueRollback watching(ui::text_watcher, ui::TextWatcher(watch));
    QPainter painter(&picture);
    painter.setRenderHints(guest.window().renderHints());
    guest.window().render(&painter);
    for (const auto& [item, opacity] : covered) {
        item->setOpacity(opacity);
    }
    if (const QString folder = qEnvironmentVariable("PARLOUR_PICTURES"); !folder.isEmpty()) {
        picture.save(folder + '/' + picture_name + ".png");
    }
    return texts;
}

std::set<std::string> faults_in(const std::vector<Seen>& texts, const QRectF& window) {
    std::set<std::string> faults;
    for (auto text = texts.begin(); text != texts.end(); ++text) {
        const auto fault_if = [&](bool wrong, const std::string& kind) {
            if (wrong) {
                faults.insert(kind + ": " + text->words);
            }
        };
        fault_if(text->contrast < 1, "faint");
        fault_if(text->cut || !window.contains(text->box), "cut");
        fault_if(text->pixels < least_pixels,
                 std::to_string(qRound(text->pixels * 10)) + " tenths of a pixel");
        for (const Seen& other : std::span(texts.begin(), text)) {
            // A line's box has room above and below its letters. An outline is the same words again.
            const QRectF shared = text->box & other.box;
            fault_if(other.words != text->words && shared.width() > 2 &&
                         shared.height() > 0.4 * std::max(text->pixels, other.pixels),
                     "over " + other.words);
        }
    }
    return faults;
}

/// Draws every screen, and fails on texts that are cut, tiny, faint on what is really under them, or in each
/// other's way.
void check_legible(QSize size, const Json& settings) {
    Guest guest;
    QString label = QString("%1x%2").arg(size.width()).arg(size.height());
    for (const auto& [key, value] : settings.items()) {
        guest.prefer(key, value);
        label += '-' + ui::to_qt(value.is_string() ? value.get<std::string>() : key);
    }
    guest.launch();
    guest.window().resize(size);
    REQUIRE(QTest::qWaitFor([&] { return guest.window().viewport()->size() == size; }));
    // Each screen is drawn once, below.
    guest.window().viewport()->setUpdatesEnabled(false);
    visit_every_screen(guest, [&](const std::string& screen) {
        const QString name = label + '-' + ui::to_qt(screen);
        const std::vector<Seen> texts = read_window(guest, name);
        CHECK(texts.size() >= 2);
        for (const std::string& fault : faults_in(texts, QRectF({}, size))) {
            FAIL_CHECK("in " << name.toStdString() << ", " << fault);
        }
    });
}

/// Texts are laid out in units that follow the window, so the small and the narrow one are the hard ones.
void check_fit(const char* language, QSize own_size) {
    for (const QSize size : {QSize(800, 600), QSize(900, 1600), own_size}) {
        if (size.isValid()) {
            check_legible(size, {{"language", language}});
        }
    }
}

} // namespace

TEST_CASE("every screen fits in English, at 4K too") {
    check_fit("en", {3840, 2160});
}

TEST_CASE("every screen fits in Italian, at 2560x1080 too") {
    check_fit("it", {2560, 1080});
}

TEST_CASE("every screen fits in German, at 1366x768 too") {
    check_fit("de", {1366, 768});
}

TEST_CASE("every screen fits in Spanish") {
    check_fit("es", {});
}

TEST_CASE("every screen fits in French") {
    check_fit("fr", {});
}

TEST_CASE("every screen fits in Portuguese") {
    check_fit("pt_BR", {});
}

TEST_CASE("every text meets WCAG AA and fits: the light theme") {
    check_legible({1024, 640}, {{"theme", "light"}});
}

TEST_CASE("every text meets WCAG AA and fits: high contrast, with larger text") {
    check_legible({1024, 640}, {{"theme", "contrast"}, {"large_text", true}});
}

TEST_CASE("larger text is larger on every screen") {
    const auto sizes_with = [](bool large) {
        Guest guest;
        guest.prefer("large_text", large);
        guest.launch();
        std::map<std::string, std::map<std::string, qreal>> sizes;
        visit_every_screen(guest, [&](const std::string& screen) {
            for (const Seen& text : read_window(guest, (large ? "large-" : "usual-") + ui::to_qt(screen))) {
                sizes[screen].emplace(text.words, text.pixels);
            }
        });
        return sizes;
    };
    const auto usual = sizes_with(false);
    for (const auto& [screen, texts] : sizes_with(true)) {
        double growth = 0;
        int count = 0;
        for (const auto& [words, pixels] : texts) {
            if (const auto same = usual.at(screen).find(words); same != usual.at(screen).end()) {
                growth += pixels / same->second;
                ++count;
            }
        }
        CAPTURE(screen);
        CHECK(growth / count > 1.08);
    }
}
