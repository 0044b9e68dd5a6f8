#include "ui/shell/data_loader.hpp"

#include "catalogue/catalogue.hpp"
#include "migrations/migrations.hpp"

namespace parlour::ui {

party::Instant system_time() {
    using std::chrono::duration_cast;
    return {duration_cast<party::Instant::Span>(std::chrono::steady_clock::now().time_since_epoch()),
            duration_cast<party::Instant::Span>(std::chrono::system_clock::now().time_since_epoch())};
}

DataLoader::DataLoader(const QString& path, party::Party::Clock clock)
    : folder(path), party(store, open_table, std::move(clock)) {
    store.on_trouble = [this](const party::Trouble& trouble) { early_troubles.push_back(trouble); };
    migrations::upgrade(party, games());
}

void DataLoader::read_ahead(std::string_view game) {
    party.preferences();
    if (!game.empty()) {
        party.roster();
    }
    party.evening();
    for (const GameEntry& entry : games()) {
        if (game.empty() || game == entry.name) {
            party.library().current(std::string(entry.name));
        }
    }
    const auto soon = std::chrono::steady_clock::now() + std::chrono::milliseconds(2);
    while (std::chrono::steady_clock::now() < soon && party.read_more()) {
    }
}

} // namespace parlour::ui
