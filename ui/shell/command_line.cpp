#include "ui/shell/command_line.hpp"

#include "engine/limits.hpp"
#include "ui/shell/listings.hpp"

#include <QCommandLineParser>

namespace parlour::ui {
namespace {

QString game_names() {
    QStringList names;
    for (const GameListing& game : listings()) {
        names << to_qt(game.name);
    }
    return names.join(", ");
}

/// Written out, because QCommandLineParser::helpText() needs an application object.
QString help_text(const QList<QCommandLineOption>& options) {
    QString text = "Usage: parlour [options] [FILE]\nParty games on one laptop. Opens the menu, or the saved "
                   "game or backup FILE.\n\nOptions:";
    for (const QCommandLineOption& option : options) {
        text += "\n  " + QString("--%1 %2").arg(option.names().last(), option.valueName()).leftJustified(24) +
                option.description();
    }
    return text;
}

void read_phones(const QString& value, Launch& launch) {
    bool whole = false;
    launch.phones_address = value.section(':', 0, -2).replace("localhost", "127.0.0.1");
    launch.phones_port = value.section(':', -1).toUShort(&whole);
    if (!whole || launch.phones_address.isEmpty()) {
        throw Fault(
            "--phones",
            Cause::in_english("expected ADDRESS:PORT, such as 192.168.1.20:7275, with a port up to 65535"));
    }
}

} // namespace

Launch read_command_line(const QStringList& arguments, const QString& version) {
    const QList<QCommandLineOption> options{
        {"game", "Go straight to a game (" + game_names() + "), resuming its unfinished round.", "G"},
        {"seed", "With --game: start a new round with this seed.", "N"},
        {"data-dir", "Keep saves and settings under DIR.", "DIR"},
        {"phones", "Let phones join there (port 0: any free one), and print the URL.", "ADDRESS:PORT"},
        {{"h", "help"}, "Show this help."},
        {"version", "Show the version."},
    };
    QCommandLineParser parser;
    parser.addOptions(options);
    if (!parser.parse(arguments)) {
        throw Fault(Cause::verbatim(parser.errorText().toStdString() + " --help lists the options."));
    }
    if (parser.isSet("help") || parser.isSet("version")) {
        return {.answer = parser.isSet("help") ? help_text(options) : "parlour " + version};
    }

    Launch launch{.wish = {parser.positionalArguments().value(0)}, .data_folder = parser.value("data-dir")};
    if (parser.positionalArguments().size() + (parser.isSet("game") ? 1 : 0) > 1) {
        throw Fault(Cause::in_english("give one FILE or --game, not more"));
    }
    if (parser.isSet("data-dir") && launch.data_folder.isEmpty()) {
        throw Fault("--data-dir", Cause::in_english("expected a folder"));
    }
    if (parser.isSet("game")) {
        launch.wish.game = find_listing(parser.value("game").toLower().toStdString());
        if (launch.wish.game == nullptr) {
            throw Fault("--game", Cause::verbatim("expected one of " + game_names().toStdString()));
        }
    }
    if (parser.isSet("seed")) {
        bool whole = false;
        const Seed seed = parser.value("seed").toULongLong(&whole);
        if (!whole || seed > limits::seed) {
            throw Fault("--seed",
                        Cause::verbatim("expected a whole number from 0 to " + std::to_string(limits::seed)));
        }
        if (launch.wish.game == nullptr) {
            throw Fault("--seed", Cause::in_english("needs --game"));
        }
        launch.wish.seed = seed;
    }
    if (parser.isSet("phones")) {
        read_phones(parser.value("phones"), launch);
    }
    return launch;
}

} // namespace parlour::ui
