#include "tests/ui/shell/tour.hpp"

#include "ui/shell/listings.hpp"

#include <QTest>
#include <QThreadPool>

namespace parlour::test {

void visit_every_screen(Guest& guest, const std::function<void(const std::string&)>& look) {
    const auto after = [&](std::string_view keys, const std::string& name) {
        guest.keys(keys);
        // The odds arrive from another thread.
        QThreadPool::globalInstance()->waitForDone();
        QTest::qWait(5);
        look(name);
    };
    const auto sheet = [&](int key, const std::string& name, std::string_view keys = {}) {
        guest.press(key);
        after(keys, name);
        guest.window().current().close_sheet();
    };
    look("menu");
    sheet(Qt::Key_F2, "settings");
    sheet(Qt::Key_F2, "keys-1", "1");
    sheet(Qt::Key_F2, "keys-2", "2");
    guest.window().serve_phones("127.0.0.1", 0);
    sheet(Qt::Key_F4, "lobby");
    for (const ui::GameListing& game : ui::listings()) {
        const std::string name(game.name);
        guest.start(name, 5);
        after("", name);
        sheet(Qt::Key_F1, name + "-rules-1");
        sheet(Qt::Key_F1, name + "-rules-2", " ");
    }
    for (const std::string game : {"one", "xob"}) {
        guest.start(game, 5);
        after("  ", game + "-playing");
        sheet(Qt::Key_O, game + "-options");
        sheet(Qt::Key_L, game + "-log");
        sheet(Qt::Key_M, game + "-more");
        sheet(Qt::Key_M, game + "-tour", "3");
        after("D", game + "-own-dice");
        guest.keys("D");
        guest.open(R"({"format": 1, "seed": 8, "rules": {"tokens": 3}, "game": ")" + game + "\"}");
        after(" H", game + "-hint");
        while (guest.summary(ui::to_qt(game))["result"].is_null()) {
            guest.keys(" ");
        }
        after("", game + "-ending");
        sheet(Qt::Key_R, game + "-review");
    }
    guest.start("quadropus", 3);
    after("1", "quadropus-referee");
    guest.start("quadropus", 3);
    after("2QWERUIOP ", "quadropus-swap");
    after("QU ", "quadropus-result");
    after("WWWWUUUU WWWWUUUU WWWWUUUU ", "quadropus-ending");
    sheet(Qt::Key_H, "quadropus-habits");

    guest.start("soqquadro", 5);
    sheet(Qt::Key_F2, "soqquadro-cards");
    after("AAAA 368SHJ", "soqquadro-search");
    after(" ", "soqquadro-paused");
    after(" Q3Q", "soqquadro-call");
    after(" ", "soqquadro-race");
    after("Q", "soqquadro-claim");
    after(" ", "soqquadro-outcome");
    after(" 3Q Q  3Q3Q Q  3Q3Q", "soqquadro-audit-1");
    after("  ", "soqquadro-audit-2");
    for (int step = 0; step < 60 && guest.summary("soqquadro")["result"].is_null(); ++step) {
        guest.keys(" ");
    }
    after("", "soqquadro-podium");

    guest.window().show_menu();
    sheet(Qt::Key_S, "tonight");
    after("W", "workshop");
    for (const ui::GameListing& game : ui::listings()) {
        if (const ui::Craft craft = game.craft(); craft.editor != nullptr) {
            ui::Work work = craft.built_in().back();
            work.file["kind"] = craft.kind;
            guest.window().edit(work);
            after("", "edit-" + std::string(craft.kind));
        }
    }
    sheet(Qt::Key_P, "print");
}

} // namespace parlour::test
