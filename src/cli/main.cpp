#include "catalogue/catalogue.hpp"
#include "cli/backup.hpp"
#include "cli/console.hpp"
#include "cli/expeditions.hpp"
#include "cli/guests.hpp"
#include "engine/file.hpp"
#include "engine/text.hpp"
#include "party/backup.hpp"

#include <CLI/CLI.hpp>

#include <functional>
#include <iostream>

namespace {

using namespace parlour;

constexpr int exit_fault = 2;
constexpr std::int64_t most_games = 1'000'000'000;

using Command = std::function<Json(const std::string& text, Warnings&)>;

/// Prints a result or a fault for each file, and gives the exit status.
int for_each_file(const std::vector<std::string>& files, const Command& command, bool checks_backups) {
    int status = 0;
    for (const std::string& file : files) {
        try {
            Warnings warnings;
            const std::filesystem::path path = path_named(file);
            const Json result = checks_backups && party::is_backup(path)
                                    ? check_backup(read_file(path, party::Backup::most_bytes))
                                    : command(read_file(path), warnings);
            for (const Cause& warning : warnings) {
                std::cerr << file << ": warning: " << warning.words() << '\n';
            }
            std::cout << result.dump() << '\n';
        } catch (const Fault& fault) {
            std::cerr << file << ": " << fault.what() << '\n';
            status = exit_fault;
        }
    }
    return status;
}

int print_guests(const std::string& folder) {
    try {
        for (const Json& guest : guests_in(path_named(folder))) {
            std::cout << guest.dump() << '\n';
        }
    } catch (const Fault& fault) {
        std::cerr << fault.what() << '\n';
        return exit_fault;
    }
    return 0;
}

Json replay_text(const std::string& text, Warnings&) {
    const Record record = parse_record(text);
    return summary_of(record);
}

Json simulate_text(const std::string& text, std::int64_t rounds) {
    const Record record = parse_record(text);
    const GameEntry& game = find_game(record.game);
    if (game.simulate == nullptr) {
        throw Fault("game",
                    Cause::verbatim(record.game + " is not a game of dice, so it cannot be simulated"));
    }
    return game.simulate(record, rounds);
}

Json odds_text(const std::string& text, Warnings&) {
    const Record record = parse_record(text);
    const GameEntry& game = find_game(record.game);
    if (game.odds == nullptr) {
        throw Fault("game", Cause::verbatim(record.game + " has no odds to compute"));
    }
    return game.odds(record);
}

const Encoding& encoding_called(const std::string& name) {
    std::vector<std::string_view> names;
    for (const Encoding& encoding : encodings()) {
        if (bare_letters(encoding.name) == bare_letters(name)) {
            return encoding;
        }
        names.push_back(encoding.name);
    }
    throw Fault("--encoding", Cause::verbatim("expected " + one_of(names).words()));
}

int run(int argc, char** argv) {
    CLI::App app("Replays and checks Parlour's files. Prints one line of JSON for each file.", "parlour-cli");
    argv = prepare_console(app, argv);
    app.set_version_flag("--version", "parlour-cli " PARLOUR_VERSION);
    app.require_subcommand(0, 1);

    std::vector<std::string> files;
    std::int64_t rounds = 0;
    Command command;
    const auto add = [&](const char* name, const char* description, const Command& action) {
        CLI::App* subcommand = app.add_subcommand(name, description);
        subcommand->add_option("FILE", files, "The files to read")->required();
        return subcommand->callback([&command, action] { command = action; });
    };
    add("replay", "Print a record's summary after its last action", replay_text);
    add("simulate", "Play many rounds of ONE or Xob from a record's set-up and seed",
        [&](const std::string& text, Warnings&) { return simulate_text(text, rounds); })
        ->add_option("--games", rounds, "How many rounds")
        ->required()
        ->check(CLI::Range(std::int64_t{1}, most_games));
    add("odds", "Print the odds, or the optimal mix, after a record's last action", odds_text);
    const Encoding* encoding = nullptr;
    add("check", "Validate and normalise a board, deck, list or workbook, or check a backup",
        [&](const std::string& text, Warnings& warnings) {
            return check_document(document_in(text, warnings, encoding), warnings);
        })
        ->add_option_function<std::string>(
            "--encoding", [&](const std::string& name) { encoding = &encoding_called(name); },
            "For a file that is not Unicode, such as Windows-1250");
    std::string folder;
    CLI::App* guests = app.add_subcommand("guests", "Print each stored guest's totals");
    guests->add_option("DIR", folder, "Parlour's data folder")->required();

    add_expeditions_command(app);

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        return app.exit(request);
    }
    if (app.get_subcommands().empty()) {
        throw std::runtime_error("no command given; --help lists them");
    }
    const int status =
        guests->parsed() ? print_guests(folder) : for_each_file(files, command, app.got_subcommand("check"));
    if (!std::cout.flush()) {
        throw std::runtime_error("cannot write to standard output");
    }
    return status;
}

} // namespace

int main(int argc, char** argv) {
    try {
        return run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "parlour-cli: " << error.what() << '\n';
        return exit_fault;
    }
}
