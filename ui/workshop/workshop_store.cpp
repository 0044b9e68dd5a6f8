#include "ui/workshop/workshop_store.hpp"

#include "catalogue/catalogue.hpp"
#include <QUuid>

namespace parlour::ui {
namespace {

std::string shelf_name(const QString& id) {
    return "workshop/" + id.toStdString() + ".json";
}

} // namespace

const GameListing& WorkshopStore::maker_of(const Json& file) const {
    const Field kind = Field(file)["kind"];
    for (const GameListing& game : games_()) {
        if (game.tools != nullptr && game.tools().editor != nullptr && game.tools().kind == kind.text()) {
            return game;
        }
    }
    kind.expected(Cause::of("a board or a deck"));
}

std::map<QString, Json>& WorkshopStore::files() {
    if (!files_) {
        files_.emplace();
        for (const std::string& stem : store_.stems_in("workshop")) {
            const QString id = to_qt(stem);
            store_.read(shelf_name(id), [&](std::string_view text) {
                Json file = parse_document(text);
                check_format(Field(file)["format"]);
                const WorkshopTools tools = maker_of(file).tools();
                tools.check_draft(file);
                if (tools.tidy_draft != nullptr) {
                    tools.tidy_draft(file);
                }
                files_->emplace(id, std::move(file));
            });
        }
    }
    return *files_;
}

std::vector<WorkshopFile> WorkshopStore::works(std::string_view kind) {
    std::vector<WorkshopFile> found;
    for (const auto& [id, file] : files()) {
        if (Field::forgiving(file)["kind"].text_or() == kind) {
            found.push_back({id, file});
        }
    }
    std::ranges::stable_sort(found, [](const WorkshopFile& one, const WorkshopFile& other) {
        return one.name().localeAwareCompare(other.name()) < 0;
    });
    return found;
}

std::optional<Json> WorkshopStore::playable_file(const QString& id) {
    try {
        Warnings warnings;
        return files().contains(id) ? std::optional(check_document(files().at(id), warnings)) : std::nullopt;
    } catch (const Fault&) {
        return std::nullopt;
    }
}

std::vector<WorkshopFile> WorkshopStore::playable(std::string_view kind) {
    std::vector<WorkshopFile> found = works(kind);
    std::erase_if(found, [this](const WorkshopFile& work) { return !playable_file(work.id); });
    return found;
}

void WorkshopStore::keep(WorkshopFile& work) {
    if (work.id.isEmpty()) {
        work.id = QUuid::createUuid().toString(QUuid::Id128);
    }
    work.json["format"] = current_format;
    files()[work.id] = work.json;
    store_.write(shelf_name(work.id), work.json.dump() + '\n');
}

bool WorkshopStore::is_saved(const WorkshopFile& work) const {
    return store_.is_saved(shelf_name(work.id));
}

void WorkshopStore::discard(const QString& id) {
    files().erase(id);
    store_.remove(shelf_name(id));
}

WorkshopFile WorkshopStore::import(const Json& document, const QString& name) {
    // The editor shows these itself.
    Warnings remarks;
    WorkshopFile work{.json = check_document(document, remarks)};
    const QString own_name = to_qt(Field::forgiving(document)["name"].text_or());
    work.json["name"] = (own_name.isEmpty() ? name : own_name).left(longest_file_name).toStdString();
    keep(work);
    return work;
}

} // namespace parlour::ui
