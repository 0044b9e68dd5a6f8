#pragma once

#include "tests/support/records.hpp"
#include "ui/shell/window.hpp"

#include <QTemporaryDir>
#include <QTest>

namespace parlour::test {

void write_file(const QString& path, const std::string& text);
std::string output_of(const QString& program, const QStringList& arguments);
void answer_file_dialog(const QWidget& window, const QString& path);

/// Someone at the laptop: presses keys, clicks and reads the screen of a real Window, and nothing else.
class Guest {
public:
    explicit Guest(ui::Speed speed = ui::Speed::instant);

    /// Starts Parlour at the menu. An earlier window is dropped without a word, as if killed.
    void launch();
    void quit() { window_.reset(); }
    /// Sets a key of settings.json.
    void prefer(const std::string& key, const Json& value) const;
    void start(std::string_view game, Seed seed);
    void open(const std::string& record);

    /// The party's clock stands still but for this, however slow the machine is.
    void let_pass(party::Instant::Span time);
    void set_clock(const QDateTime& time) { now_.wall = party::Instant::Span(time.toMSecsSinceEpoch()); }
    /// Until a result no longer guards against a flurry of presses.
    void pause() { let_pass(host::PressGuard::shortest_hold); }

    /// Until its next caption, or its end.
    void step_demonstration();
    /// Until the odds have arrived from their thread.
    static void await_solver();

    void press(int key, int times = 1);
    /// Presses a key for each character; letters are capitals.
    void keys(std::string_view characters);
    void hold(int key);
    /// Presses Space until the game has a result.
    void play_out(const QString& game);
    void type(const QString& text);
    /// Types into the text field that has the focus, and presses Return.
    void enter(const QString& text);
    /// Clicks the control whose words start with `caption`.
    void click(const QString& caption);
    void click_at(QPointF point);
    /// It is let go after `rest` milliseconds.
    void drag(QPointF from, QPointF to, int rest = 0);
    void point_at(QPointF point);
    /// Writes a file, and drops it on the window.
    void drop(const QString& name, const std::string& contents) const;
    /// Copies text in another program, and presses Ctrl+V.
    void paste(const QString& text) const;

    /// All the words that can be seen.
    std::string reads() const;
    bool sees(const std::string& words) const { return reads().find(words) != std::string::npos; }
    /// The words of the buttons that have a halo.
    QStringList lit_buttons() const;
    bool waits_for(const std::string& words) const;
    ui::Item& item(const QString& name) const;
    bool shows(const QString& name) const;
    QPointF centre_of(const QString& name) const;

    QString path(const QString& name) const { return folder_.filePath(name); }
    std::string file(const QString& name) const { return read_file(path(name).toStdString()); }
    Record save(const QString& game) const { return parse_record(file("saves/" + game + ".json")); }
    Json summary(const QString& game) const { return summary_of(file("saves/" + game + ".json")); }
    ui::Window& window() const { return *window_; }
    host::GameHost& host() const { return window_->app().host; }
    party::Party& party() const { return window_->app().party; }
    /// A guest's totals in a game. An empty name gives those of nameless rounds.
    party::Tally tally(std::string_view name, const std::string& game) const;

private:
    QList<ui::Item*> visible_items() const;
    void use_mouse(QEvent::Type type, QPointF point, Qt::MouseButtons buttons, quint64 time);

    QTemporaryDir folder_;
    party::Instant now_ = ui::system_time();
    std::unique_ptr<ui::Window> window_;
};

} // namespace parlour::test
