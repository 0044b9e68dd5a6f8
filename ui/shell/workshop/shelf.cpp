#include "ui/shell/workshop/shelf.hpp"

#include "catalogue/catalogue.hpp"
#include "engine/limits.hpp"
#include "ui/shell/listings.hpp"

#include <QUuid>

namespace parlour::ui {
namespace {

QString shelf_name(const QString& id) {
    return "workshop/" + id + ".json";
}

} // namespace

const GameListing& maker_of(const Json& file) {
    const Field kind = Field(file)["kind"];
    for (const GameListing& game : listings()) {
        if (game.craft().editor != nullptr && game.craft().kind == kind.text()) {
            return game;
        }
    }
    kind.expected("a board or a deck");
}

std::map<QString, Json>& Shelf::files() {
    if (!files_) {
        files_.emplace();
        for (const QString& id : storage_.names_in("workshop")) {
            storage_.read(shelf_name(id), [&](std::string_view text) {
                Json file = parse_document(text);
                check_format(Field(file)["format"]);
                maker_of(file).craft().check_draft(file);
                files_->emplace(id, std::move(file));
            });
        }
    }
    return *files_;
}

std::vector<Work> Shelf::works(std::string_view kind) {
    std::vector<Work> found;
    for (const auto& [id, file] : files()) {
        if (value_or(file, "kind", std::string()) == kind) {
            found.push_back({id, file});
        }
    }
    std::ranges::stable_sort(found, [](const Work& one, const Work& other) {
        return one.name().localeAwareCompare(other.name()) < 0;
    });
    return found;
}

std::vector<Work> Shelf::playable(std::string_view kind) {
    std::vector<Work> found = works(kind);
    std::erase_if(found, [](const Work& work) {
        try {
            Warnings warnings;
            check_document(work.file, warnings);
            return false;
        } catch (const Fault&) {
            return true;
        }
    });
    return found;
}

void Shelf::keep(Work& work) {
    if (work.id.isEmpty()) {
        work.id = QUuid::createUuid().toString(QUuid::Id128);
    }
    work.file["format"] = current_format;
    files()[work.id] = work.file;
    storage_.write(shelf_name(work.id), work.file.dump() + '\n');
}

void Shelf::discard(const QString& id) {
    files().erase(id);
    storage_.remove(shelf_name(id));
}

Work Shelf::import(const QString& path) {
    const Json document = document_in(read_path(path));
    Warnings warnings;
    Work work{.file = check_document(document, warnings)};
    // Checking leaves out what a game does not need.
    if (document.contains("cards")) {
        for (std::size_t index = 0; index < document["cards"].size(); ++index) {
            if (const Json& card = document["cards"][index]; card.contains("examples")) {
                work.file["cards"][index]["examples"] = card["examples"];
            }
        }
    }
    const QString name = Work{.file = document}.name();
    work.file["name"] =
        (name.isEmpty() ? QFileInfo(path).completeBaseName() : name).left(longest_work_name).toStdString();
    keep(work);
    return work;
}

} // namespace parlour::ui
