#pragma once

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>

#include <functional>
#include <memory>

/// The real parts of a laptop, started for a test or the benchmark. Any trouble is a std::runtime_error.
namespace parlour::rig {

/// Asks until the answer is yes, and says whether it became so in time.
bool eventually(const std::function<bool()>& done, int milliseconds = 20'000);
void wait(int milliseconds);
QByteArray contents_of(const QString& path);
void put_file(const QString& path, const QByteArray& contents);

/// A program that runs until this object ends.
class Program : public QProcess {
public:
    Program(const QProcessEnvironment& environment, const QStringList& command, const QString& log);
    ~Program() override;
    Q_DISABLE_COPY_MOVE(Program)

    bool alive() { return !waitForFinished(0) && state() == Running; }
    void send(int signal) const;
    QByteArray first_line();
};

/// An X server and a session bus of their own, with a home folder. Nothing of the user's desktop is reached.
class Desktop {
public:
    explicit Desktop(const QString& size = "1400x900", const QStringList& server_options = {});

    QString path(const QString& name) const { return home_.filePath(name); }
    /// Its standard error goes to `<name>.log`, and the name is the program's unless it is given.
    std::unique_ptr<Program> start(const QStringList& command, const QString& name = {}) const;
    /// Runs a command to its end, and gives its output.
    QByteArray run(const QStringList& command) const;
    void start_window_manager();

    /// Presses keys by their place on a US keyboard, whatever the layout. Letters are capitals.
    void type(std::string_view places) const;
    /// Presses a key by its X name or number: "F11", "Escape", "87".
    void press(const QString& key) const;
    void click(int x, int y) const;

    /// For the programs that are started next.
    QProcessEnvironment environment;

private:
    /// Reads the programs' output while a test waits.
    int no_arguments_ = 0;
    QCoreApplication events_{no_arguments_, nullptr};
    QTemporaryDir home_;
    QString display_;
    std::unique_ptr<Program> server_;
    std::unique_ptr<Program> bus_;
    std::unique_ptr<Program> window_manager_;
};

} // namespace parlour::rig
