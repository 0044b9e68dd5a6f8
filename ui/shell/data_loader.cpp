#include "ui/shell/data_loader.hpp"

#include "catalogue/catalogue.hpp"
#include "migrations/migrations.hpp"
#include "ui/party/app.hpp"

namespace parlour::ui {

DataLoader::DataLoader(const QString& path) : folder(path), party(store, open_table, system_time) {
    store.on_trouble = [this](const party::Trouble& trouble) { early_troubles.push_back(trouble); };
    migrations::upgrade(party);
}

void DataLoader::read_ahead(std::string_view game) {
    party.preferences();
    party.book();
    party.evening();
    for (const GameEntry& entry : games()) {
        if (game.empty() || game == entry.name) {
            party.library().current(std::string(entry.name));
        }
    }
}

} // namespace parlour::ui
