#include "tests/rig/desktop.hpp"

#include <QDeadlineTimer>
#include <QDir>
#include <QThread>

#include <csignal>

namespace parlour::rig {

bool eventually(const std::function<bool()>& done, int milliseconds) {
    for (const QDeadlineTimer deadline(milliseconds); !done(); QThread::msleep(10)) {
        if (deadline.hasExpired()) {
            return false;
        }
        QCoreApplication::processEvents();
    }
    return true;
}

void wait(int milliseconds) {
    eventually([] { return false; }, milliseconds);
}

QByteArray contents_of(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void put_file(const QString& path, const QByteArray& contents) {
    QFileInfo(path).dir().mkpath(".");
    if (QFile file(path); !file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size()) {
        throw std::runtime_error("cannot write " + path.toStdString());
    }
}

Program::Program(const QProcessEnvironment& environment, const QStringList& command, const QString& log) {
    setProcessEnvironment(environment);
    setStandardErrorFile(log, Append);
    start(command.first(), command.mid(1));
    if (!waitForStarted()) {
        throw std::runtime_error(command.first().toStdString() +
                                 " did not start; ./run test desktop installs it");
    }
}

Program::~Program() {
    send(SIGCONT);
    terminate();
    if (state() != NotRunning && !waitForFinished(2000)) {
        kill();
        waitForFinished();
    }
}

void Program::send(int signal) const {
    if (processId() > 0) {
        ::kill(static_cast<pid_t>(processId()), signal);
    }
}

QByteArray Program::first_line() {
    while (!canReadLine()) {
        if (!waitForReadyRead()) {
            throw std::runtime_error(program().toStdString() + " said nothing");
        }
    }
    return readLine().trimmed();
}

Desktop::Desktop(const QString& size, const QStringList& server_options) {
    QDir(home_.path()).mkdir("run");
    QFile::setPermissions(path("run"), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    for (const auto& [name, value] :
         std::initializer_list<std::pair<QString, QString>>{{"PATH", qEnvironmentVariable("PATH")},
                                                            {"HOME", home_.path()},
                                                            {"XDG_RUNTIME_DIR", path("run")},
                                                            {"LANG", "C.UTF-8"},
                                                            {"GSETTINGS_BACKEND", "memory"},
                                                            {"PULSE_SERVER", "unix:" + path("run/sound")},
                                                            // Or a real card would stand in for the server.
                                                            {"ALSA_CONFIG_PATH", "/dev/null"},
                                                            {"AUDIODEVICE", "none"}}) {
        environment.insert(name, value);
    }
    server_ = start(QStringList{"Xvfb", "-displayfd", "1", "-screen", "0", size + "x24", "-br", "-noreset",
                                "-nolisten", "tcp"} +
                    server_options);
    display_ = ':' + server_->first_line();
    environment.insert("DISPLAY", display_);
    bus_ = start({"dbus-daemon", "--session", "--nofork", "--print-address"});
    environment.insert("DBUS_SESSION_BUS_ADDRESS", bus_->first_line());
}

std::unique_ptr<Program> Desktop::start(const QStringList& command, const QString& name) const {
    return std::make_unique<Program>(
        environment, command, path((name.isEmpty() ? QFileInfo(command.first()).fileName() : name) + ".log"));
}

QByteArray Desktop::run(const QStringList& command) const {
    // Keys and queries go to the X server itself, even when a compositor runs inside it.
    QProcessEnvironment outer = environment;
    outer.insert("DISPLAY", display_);
    Program program(outer, command, path("commands.log"));
    if (!program.waitForFinished()) {
        throw std::runtime_error(command.join(' ').toStdString() + " did not finish");
    }
    return program.readAllStandardOutput().trimmed();
}

void Desktop::start_window_manager() {
    window_manager_ = start({"openbox"});
    if (!eventually([this] { return run({"xprop", "-root", "_NET_WORKAREA"}).contains('='); })) {
        throw std::runtime_error("the window manager did not start");
    }
}

void Desktop::type(std::string_view places) const {
    // Indexed by X keycode.
    constexpr std::string_view keys = "__________1234567890-=__QWERTYUIOP[]__ASDFGHJKL;'`__ZXCVBNM,./___ ";
    QStringList command{"xdotool", "key", "--delay", "30"};
    for (const char place : places) {
        command << QString::number(keys.find(place));
    }
    run(command);
}

void Desktop::press(const QString& key) const {
    run({"xdotool", "key", key});
}

void Desktop::click(int x, int y) const {
    run({"xdotool", "mousemove", QString::number(x), QString::number(y), "click", "1"});
}

} // namespace parlour::rig
