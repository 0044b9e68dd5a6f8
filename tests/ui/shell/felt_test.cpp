#include "tests/support/catch.hpp"
#include "tests/ui/guest.hpp"
#include "ui/kit/felt.hpp"

using namespace parlour;

TEST_CASE("the felt is the same in parts as whole, and stays near its theme's colour") {
    test::Guest guest;
    guest.prefer("theme", GENERATE("felt", "light"));
    guest.launch();
    const auto woven = [](const std::vector<QRect>& parts) {
        QImage picture(301, 203, QImage::Format_RGB32);
        picture.fill(Qt::magenta);
        QPainter painter(&picture);
        for (const QRect& part : parts) {
            ui::Felt(picture.size()).draw(painter, part);
        }
        painter.end();
        return picture;
    };
    const QImage whole = woven({{0, 0, 301, 203}});
    CHECK(whole == woven({{-5, -5, 138, 300}, {133, 0, 400, 77}, {133, 77, 400, 126}}));
    for (int x = 120; x < 140; ++x) {
        CHECK(std::abs(whole.pixelColor(x, 87).green() - ui::theme::felt_lit.green()) <= 8);
    }
}
