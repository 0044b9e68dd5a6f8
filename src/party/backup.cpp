#include "party/backup.hpp"

#include "engine/file.hpp"
#include "engine/fingerprint.hpp"
#include "engine/text.hpp"

#include <fstream>

namespace parlour::party {
namespace {

constexpr std::array loose_files{GuestBook::file_name, Preferences::file_name, Evening::file_name};
constexpr std::array folders{Ledger::folder, "saves", Library::shelf_folder, "saves/races", "workshop"};

/// Of the files' names and texts alone, so that the backup may be laid out anew or get other line ends.
std::string check_of(const Json& files) {
    std::string all;
    for (const auto& [name, text] : files.get_ref<const Json::object_t&>()) {
        all += fingerprint(name) + ' ' + fingerprint(text.get_ref<const std::string&>()) + '\n';
    }
    return fingerprint(all);
}

/// A name that is safe on every system, and cannot lead out of its folder.
std::string safe_stem(const std::string& stem) {
    const bool plain =
        !stem.empty() && stem.size() <= 32 && stem.find_first_not_of("0123456789abcdef") == std::string::npos;
    return plain ? stem : fingerprint(stem);
}

/// Reads one of the folder's files as Parlour would.
void take_file(Backup& backup, const std::string& name, std::string_view text, Library::Opener open) {
    const std::size_t slash = name.rfind('/');
    const std::string folder = slash == std::string::npos ? "" : name.substr(0, slash);
    const std::string stem = name.substr(slash + 1, name.rfind('.') - slash - 1);
    if (folder == "saves" || folder == Library::shelf_folder) {
        backup.saves.push_back(Library::examine(name, text, open));
        return;
    }
    Json file = parse_document(text);
    check_format(Field(file)["format"]);
    if (name == GuestBook::file_name) {
        backup.book.read_roster(file);
    } else if (name == Preferences::file_name) {
        backup.preferences = Preferences::read(file);
    } else if (name == Evening::file_name) {
        backup.evening = Evening::read(file);
    } else if (folder == Ledger::folder) {
        for (const int page : Ledger::pages_among({stem})) {
            backup.book.ledger().read_page(page, file);
        }
    } else if (folder == "workshop") {
        backup.works[folder + '/' + safe_stem(stem) + ".json"] = std::move(file);
    } else if (folder == "saves/races") {
        backup.races[folder + '/' + safe_stem(stem) + ".json"] = text;

    } else {
        throw Fault(Cause::of("Parlour keeps no such file"));
    }
}

} // namespace

bool is_backup(const std::filesystem::path& file) {
    std::error_code ignored;
    std::string start(256, '\0');
    if (std::filesystem::is_regular_file(file, ignored)) {
        std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    }
    return file.extension() == std::string(".") + Backup::suffix ||
           start.find("\"parlour_backup\"") != std::string::npos;
}

std::string write_backup(Party& party) {
    // That finishes whatever an earlier release or a kill left half done.
    while (party.read_more()) {
    }
    std::vector<std::string> names(loose_files.begin(), loose_files.end());
    for (const std::string folder : folders) {
        for (const std::string& stem : party.store().stems_in(folder)) {
            names.push_back(std::string(folder).append("/").append(stem).append(".json"));
        }
    }
    Json files = Json::object();
    std::size_t size = 0;
    for (const std::string& name : names) {
        // One that could not be restored is set aside, as it would be when next needed.
        party.store().read(name, [&](std::string_view text) {
            Backup trial;
            take_file(trial, name, text, party.opener());
            files[name] = text;
            size += text.size();
        });
        refuse_above(Backup::most_bytes, size);
    }
    return backup_text(files);
}

std::string backup_text(const Json& files) {
    std::string text = R"({"parlour_backup": true, "format": )" + std::to_string(current_format) +
                       R"(, "check": ")" + check_of(files) + "\",\n\"files\": " + files.dump(0) + "}\n";
    refuse_above(Backup::most_bytes, text.size());
    return text;
}

Backup read_backup(std::string_view text, Library::Opener open) {
    const Json document = parse_large_document(text, Backup::most_bytes);
    const Field root(document);
    if (!root["parlour_backup"].boolean_or(false)) {
        throw Fault(Cause::of("this is not a backup of Parlour"));
    }
    check_format(root["format"]);
    std::vector<std::pair<std::string, std::string_view>> files;
    for (const auto& [name, file] : root["files"].members()) {
        files.emplace_back(name, file.text());
    }
    if (check_of(root["files"].json()) != root["check"].text()) {
        throw Fault(Cause::of("it has been changed or damaged since it was made"));
    }
    // So page 2 comes before page 10.
    std::ranges::stable_sort(files, {}, [](const auto& file) { return file.first.size(); });
    Backup backup;
    for (const auto& [name, contents] : files) {
        try {
            take_file(backup, name, contents, open);
        } catch (const Fault& fault) {
            throw Fault(excerpt(name), fault.message());
        }
    }
    return backup;
}

} // namespace parlour::party
