#include "whole_download.hpp"

#include "tests/ui/phones/browser.hpp"

#include <QDirIterator>

namespace parlour::test {
namespace {

const Json at_once = {{"speed", "instant"}};

/// The phone presses the first of `buttons` that it can. When it has none, the laptop does the next thing.
void play_out_on_a_phone(rig::Desktop& desktop, const Copy& copy, const std::string& game,
                         const std::string& rest, const std::string& buttons) {
    CAPTURE(game);
    App app(desktop, {"--phones", "127.0.0.1:0", record_file(desktop, game, R"("seed": 3, )" + rest)},
            at_once, copy);
    Browser phone(QUrl(app.program().first_line()));
    phone.tap("be Ada");
    int taps = 0;
    const auto is_over = [&] { return !app.summary(game)["result"].is_null(); };
    const auto play_on = [&] {
        const Json did = phone.run("const button = document.querySelector('" + buttons + "');" +
                                   "if (document.querySelector('[aria-busy]')) return 'wait';"
                                   "button?.click(); return button ? 'tap' : 'nothing';");
        taps += did == "tap" ? 1 : 0;
        const Json before = app.save(game);
        if (did == "nothing" && !is_over()) {
            desktop.type(" ");
        }
        rig::eventually([&] { return app.save(game) != before; }, 150);
        return is_over();
    };
    CHECK(rig::eventually(play_on, 300'000));
    CHECK(taps >= 3);
    desktop.press("ctrl+q");
    CHECK(app.program().waitForFinished());
}

QString copy_of_list(const rig::Desktop& desktop, const std::string& name) {
    const QString path = desktop.path(QString::fromStdString(name));
    rig::put_file(path, QByteArray::fromStdString(sample("lists/" + name)));
    return path;
}

} // namespace

void play_each_game_on_a_phone(rig::Desktop& desktop, const Copy& copy) {
    const std::string two = R"("setup": {"players": ["Ada", "Bo"]})";
    const std::string second_option = R"([data-id="option-1"]:enabled:not([aria-pressed=true]))";
    play_out_on_a_phone(desktop, copy, "one-hunt", two, second_option);
    play_out_on_a_phone(desktop, copy, "xob-raid", two, second_option);
    play_out_on_a_phone(desktop, copy, "quadropus", R"("table": {"way": "beginner", "red": "Ada"})",
                        R"(.buttons:not(.decided) > [data-id^="hand "]:nth-child(2), )"
                        R"(.buttons:not(.decided) > [data-id=keep], [data-id=next]:enabled)");
    play_out_on_a_phone(desktop, copy, "soqquadro", two,
                        R"([data-id="draw 3"]:enabled, [data-id=found]:enabled, [data-id=claim]:enabled)");
}

void bring_own_cards(rig::Desktop& desktop, const Copy& copy, const QStringList& cli) {
    for (const std::string name : {"libreoffice.xlsx", "libreoffice.ods", "hebrew.csv", "japanese.csv"}) {
        const QStringList check{"check", copy_of_list(desktop, name)};
        CAPTURE(name);
        CHECK(desktop.run(cli + check) == desktop.run(QStringList{PARLOUR_CLI_PATH} + check));
    }

    const App app(desktop, {}, at_once, copy);
    const auto deck = [&] {
        QDirIterator file(desktop.path(copy.data + "/workshop"), {"*.json"});
        return file.hasNext() ? rig::contents_of(file.next()) : QByteArray();
    };
    const auto paste_until = [&](const std::string& name, const std::string& keys,
                                 const std::function<bool()>& done) {
        rig::put_file(desktop.path("uris"),
                      QUrl::fromLocalFile(copy_of_list(desktop, name)).toEncoded() + "\r\n");
        const auto clipboard = desktop.start(
            {"xclip", "-quiet", "-selection", "clipboard", "-t", "text/uri-list", desktop.path("uris")});
        return rig::eventually([&] {
            desktop.press("ctrl+v");
            desktop.type(keys);
            return rig::eventually(done, 2'000);
        });
    };
    REQUIRE(paste_until("libreoffice.xlsx", "E", [&] { return deck().contains("a wooden spoon"); }));
    for (const std::string name : {"photo.heic", "photo.webp"}) {
        CAPTURE(name);
        CHECK(paste_until(name, "B", [&] { return deck().contains("data:image/png"); }));
        CHECK(rig::eventually([&] {
            desktop.type("Z");
            return !deck().contains("data:image");
        }));
    }
}

} // namespace parlour::test
