#pragma once

#include "tests/rig/desktop.hpp"
#include "tests/support/records.hpp"

namespace parlour::test {

/// Which Parlour to start, and its data folder in the desktop's home.
struct Copy {
    QStringList command{PARLOUR_APP_PATH};
    QString data = "data";
};

/// The real program on a desktop. It is played by real keys, and watched through what it saves.
class App {
public:
    /// Returns once it answers to keys.
    explicit App(rig::Desktop& desktop, const QStringList& arguments = {},
                 Json settings = {{"speed", "instant"}}, const Copy& copy = {});
    ~App();
    Q_DISABLE_COPY_MOVE(App)

    rig::Program& program() { return *program_; }
    /// Without a word, as a power cut would.
    void kill();
    Json settings() const;
    /// Null if there is none yet.
    Json save(const std::string& game) const;
    std::size_t actions(const std::string& game) const { return save(game)["actions"].size(); }
    bool reaches(const std::string& game, std::size_t count) const {
        return rig::eventually([&] { return actions(game) == count; });
    }
    Json summary(const std::string& game) const { return summary_of(save(game).dump()); }

    /// From the menu and back to it.
    void play_a_round_of_each_game();

private:
    void play_out(const std::string& game, const std::string& start,
                  const std::function<std::string()>& keys);

    rig::Desktop& desktop_;
    QString data_;
    bool killed_ = false;
    std::unique_ptr<rig::Program> program_;
};

/// Writes a record into the desktop's home, and gives its path.
QString record_file(const rig::Desktop& desktop, const std::string& game, const std::string& rest);
QString search_file(const rig::Desktop& desktop);

} // namespace parlour::test
