#include "tests/desktop/app.hpp"

namespace parlour::test {
namespace {

Json document_at(const QString& path) {
    const QByteArray text = rig::contents_of(path);
    return text.isEmpty() ? Json() : Json::parse(text.toStdString());
}

} // namespace

App::App(rig::Desktop& desktop, const QStringList& arguments, Json settings, const Copy& copy)
    : desktop_(desktop), data_(desktop.path(copy.data)) {
    settings.emplace("format", 1);
    settings.emplace("muted", false);
    settings.emplace("demonstrations", false);
    const bool muted = settings["muted"];
    rig::put_file(data_ + "/settings.json", QByteArray::fromStdString(settings.dump()));
    program_ = desktop.start(copy.command + QStringList{"--data-dir", data_} + arguments, "parlour");

    // Keys that are pressed before the window has the focus go nowhere, so mute until that shows.
    const auto is_muted = [this] { return this->settings()["muted"].get<bool>(); };
    for (const bool wanted : {!muted, muted}) {
        const bool answered = rig::eventually(
            [&] {
                desktop.press("F3");
                return rig::eventually([&] { return is_muted() == wanted; }, 2'000);
            },
            60'000);
        INFO(rig::contents_of(desktop.path("parlour.log")).toStdString());
        REQUIRE(answered);
    }
}

void App::kill() {
    killed_ = true;
    program_->kill();
    program_->waitForFinished();
}

App::~App() {
    if (!killed_ && (program_->exitStatus() == QProcess::CrashExit ||
                     (!program_->alive() && program_->exitCode() != 0))) {
        FAIL_CHECK("Parlour died: " << rig::contents_of(desktop_.path("parlour.log")).toStdString());
    }
}

Json App::settings() const {
    return document_at(data_ + "/settings.json");
}

Json App::save(const std::string& game) const {
    return document_at(data_ + "/saves/" + QString::fromStdString(game) + ".json");
}

void App::play_out(const std::string& game, const std::string& start,
                   const std::function<std::string()>& keys) {
    CAPTURE(game);
    desktop_.type(start);
    REQUIRE(rig::eventually([&] { return !save(game).is_null(); }));
    for (int step = 0; summary(game)["result"].is_null(); ++step) {
        REQUIRE(step < 300);
        REQUIRE(program_->alive());
        const Json before = save(game);
        desktop_.type(keys());
        rig::eventually([&] { return save(game) != before; }, 400);
    }
    desktop_.press("Escape");
}

void App::play_a_round_of_each_game() {
    play_out("one", "1", [] { return " "; });
    play_out("xob", "2", [] { return " "; });
    play_out("quadropus", "32", [] { return "WWWWUUUU "; });
    play_out("soqquadro", "4 ", [this] {
        const Json now = summary("soqquadro");
        const Json table = save("soqquadro")["table"];
        if (now["phase"] == "challenge") {
            return table["claims"].empty() ? "Q" : "  ";
        }
        return now["phase"] == "search" ? "3Q" : " ";
    });
}

QString record_file(const rig::Desktop& desktop, const std::string& game, const std::string& rest) {
    rig::put_file(desktop.path("record.json"), QByteArray::fromStdString(record_of(game, rest)));
    return desktop.path("record.json");
}

QString search_file(const rig::Desktop& desktop) {
    return record_file(desktop, "soqquadro", R"("setup": {"players": ["Ada", "Bo"]})");
}

} // namespace parlour::test
