#include "tests/desktop/app.hpp"
#include "tests/rig/sound_card.hpp"

#include <QRegularExpression>

using namespace parlour;
using namespace parlour::test;

namespace {

/// The screen reader itself, heard through the log of what it sends to its voice.
class Orca {
public:
    explicit Orca(rig::Desktop& desktop) : desktop_(desktop), card_(desktop) {
        desktop.start_window_manager();
        // Its own --debug-file is written in blocks, so the last words would be missing.
        rig::put_file(desktop.path(".local/share/orca/orca-customizations.py"),
                      "import orca.debug\norca.debug.debugLevel = orca.debug.LEVEL_INFO\n"
                      "orca.debug.debugFile = open('" +
                          desktop.path("speech").toUtf8() + "', 'w', buffering=1)\n");
        rig::put_file(
            desktop.path(".config/speech-dispatcher/speechd.conf"),
            "AudioOutputMethod \"pulse\"\nAddModule \"espeak-ng\" \"sd_espeak-ng\" \"espeak-ng.conf\"\n");
        voice_ = desktop.start({"speech-dispatcher", "--run-single", "--timeout", "0"});
        REQUIRE(rig::eventually(
            [&] { return QFile::exists(desktop.path("run/speech-dispatcher/speechd.sock")); }));
        // Orca is not to start another, which would outlive the test.
        desktop.environment.insert("SPEECHD_CMD", "/bin/false");
        orca_ = desktop.start({"orca"});
        INFO(rig::contents_of(desktop.path("orca.log")).toStdString());
        REQUIRE(rig::eventually([this] { return speech().contains("Screen reader on"); }, 60'000));
    }

    /// What is said from the deed until Orca has been quiet for a while.
    QString says_after(const std::function<void()>& deed, int quiet_milliseconds = 700) {
        const qsizetype before = speech().size();
        deed();
        rig::eventually([&] { return speech().size() > before; }, 10'000);
        for (qsizetype said = 0; std::exchange(said, speech().size()) != speech().size();) {
            rig::wait(quiet_milliseconds);
        }
        UNSCOPED_INFO("Orca said: " << speech().mid(before).toStdString());
        return speech().mid(before);
    }
    QString says_after_typing(std::string_view places) {
        return says_after([&] { desktop_.type(places); });
    }
    QString says_after_pressing(const QString& key) {
        return says_after([&] { desktop_.press(key); });
    }

private:
    QString speech() const {
        static const QRegularExpression utterance("SPEECH OUTPUT: '(.*?)' ?(voice=|\\{|None|$)",
                                                  QRegularExpression::MultilineOption);
        // Orca also echoes each key, at once, which says nothing about Parlour.
        static const QRegularExpression echo("^(.|space|tab|return|escape|left|right|up|down|F\\d+) ?$",
                                             QRegularExpression::CaseInsensitiveOption);
        QString all;
        for (const auto& match : utterance.globalMatch(QString(rig::contents_of(desktop_.path("speech"))))) {
            all += match.captured(1).contains(echo) ? QString() : match.captured(1) + '\n';
        }
        return all;
    }

    rig::Desktop& desktop_;
    rig::SoundCard card_;
    std::unique_ptr<rig::Program> voice_;
    std::unique_ptr<rig::Program> orca_;
};

} // namespace

TEST_CASE("Orca: each move of a round of ONE is spoken once", "[orca]") {
    rig::Desktop desktop;
    Orca orca(desktop);
    std::optional<App> app;
    CHECK(orca.says_after([&] {
                  app.emplace(desktop, QStringList{"--game", "one", "--seed", "5"}, Json{{"speed", "fast"}});
              })
              .contains("You are the cat"));
    QString said;
    for (std::size_t turn = 1; app->summary("one")["result"].is_null(); ++turn) {
        said = orca.says_after_typing(" ");
        CAPTURE(turn, said.toStdString());
        REQUIRE(app->actions("one") == turn);
        CHECK(said.count(QRegularExpression("The mouse (ran|spent)")) == 1);
        const bool over = !app->summary("one")["result"].is_null();
        CHECK(said.count(QString(over ? "Won in %1 turns" : "Turn %1").arg(turn)) == 1);
        if (turn == 2) {
            said = orca.says_after_pressing("Tab");
            said += orca.says_after_pressing("Tab");
            CAPTURE(said.toStdString());
            CHECK(said.count("button") == 2);
            CHECK_FALSE(said.contains("The mouse"));
        }
    }
    CHECK(said.count(QRegularExpression("You (win|lose)")) == 1);
}

TEST_CASE("Orca: a match of Quadropus is played by ear", "[orca]") {
    rig::Desktop desktop;
    Orca orca(desktop);
    const App app(desktop, {record_file(desktop, "quadropus", R"("rules": {"rounds_to_win": 1})")});
    orca.says_after_typing("WWWWUUUU");
    const QString said = orca.says_after_typing(" ");
    CAPTURE(said.toStdString());
    CHECK(said.count("Upper right: Red wins. Spell beats Shield") == 1);
    CHECK(said.count("Red wins the match") == 1);
}

TEST_CASE("Orca: a choice is a combo box that says its answer, and a name is editable text", "[orca]") {
    rig::Desktop desktop;
    Orca orca(desktop);
    const App app(desktop, {"--game", "one"});
    CHECK_THAT(orca.says_after_typing("O").toStdString(), containing("combo box"));
    CHECK(orca.says_after_pressing("Right").count("Slow") == 1);

    orca.says_after([&] {
        desktop.press("Escape");
        desktop.type("O");
    });
    const std::string field = orca.says_after_typing("C").toStdString();
    CHECK_THAT(field, containing("XXX-XXX-XXX text") && !containing("read only"));
    desktop.type("ABC");
    desktop.press("Tab");
    rig::wait(1'000);
    CHECK_THAT(orca.says_after_pressing("shift+Tab").toStdString(), containing("abc"));
}
