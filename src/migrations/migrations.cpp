#include "migrations/migrations.hpp"

#include "migrations/races.hpp"
#include "migrations/tours_and_contests.hpp"
#include "party/names.hpp"

#include <cstdlib>
#include <set>

namespace parlour::migrations {
namespace {

void make_guest_book(party::Party& party) {
    using party::GuestBook;
    party::Store& store = party.store();
    store.read(GuestBook::file_name, [&](std::string_view text) {
        // Today's file is not worth parsing before it is needed.
        if (text.find("\"settled\"") == std::string_view::npos) {
            return;
        }
        if (const Json file = parse_document(text); has_totals(file)) {
            party.convert_book(guests_with_totals(file));
        }
    });
    if (!store.exists(GuestBook::file_name)) {
        store.read(statistics_file, [&](std::string_view text) {
            party.convert_book(guests_in_statistics(parse_document(text)));
        });
    }
}

/// Settings had only names, which a renaming would lose, and a pair could share one.
void give_settings_ids(party::Party& party) {
    party.change_preferences([&](party::Preferences& changed) {
        if (const std::vector<std::string> names = party::names_in(changed.guest.name);
            changed.guest.id == party::GuestId::nobody && !names.empty()) {
            changed.guest = party.roster().mention(party.resolve({.name = names.front()}));
        }
    });
}

/// A guest's language and picture cards were among Soqquadro's settings.
void give_guests_their_needs(party::Party& party) {
    constexpr auto setup = "soqquadro_setup";
    const std::vector<Field> choices =
        Field::forgiving(party.preferences().others)[setup]["readings"].items_if_any();
    std::map<party::GuestId, party::Needs> moved;
    Json kept = Json::array();
    for (const Field& choice : choices) {
        const auto guest =
            static_cast<party::GuestId>(std::strtoull(choice["of"].text_or().c_str(), nullptr, 10));
        const party::Needs needs{choice["language"].text_or(), choice["cards"].text_or() == "pictures"};
        kept.push_back(choice.json());
        if (guest != party::GuestId::nobody && needs != party::Needs()) {
            moved[guest] = needs;
            kept.back().erase("language");
            kept.back()["cards"] = needs.pictures ? "" : choice["cards"].text_or();
        }
    }
    if (moved.empty()) {
        return;
    }
    party.change_guests([&](party::GuestBook& book) {
        for (const auto& [guest, stored] : moved) {
            party::Needs needs = book.roster().needs_of(guest);
            needs.fill_from(stored);
            book.roster().set_needs(guest, needs);
        }
    });
    party.change_preferences([&](party::Preferences& changed) { changed.others[setup]["readings"] = kept; });
}

/// One unfinished round of each game was kept beside its save.
void move_replaced_saves(party::Store& store) {
    for (const std::string& stem : store.stems_in("saves")) {
        if (!stem.ends_with(".replaced")) {
            continue;
        }
        const std::string file = "saves/" + stem + ".json";
        store.read(file, [&](std::string_view text) {
            Record record = parse_record(text);
            party::RoundLabel label = party::RoundLabel::read(record.notes());
            // The same each time, so that a kill before the removal makes no second copy.
            label.id = label.id.empty() ? std::to_string(std::hash<std::string_view>()(text)) : label.id;
            label.write(record.table);
            store.write(party::Library::unfinished_file(label.id), record_text(record));
            store.remove(file);
        });
    }
}

/// Phones had only names, and two could have the same. The second now has none.
void part_namesake_phones(party::Store& store) {
    store.read("phones.json", [&](std::string_view text) {
        const Json before = parse_document(text);
        Json after = before;
        std::set<std::string> names;
        for (std::size_t index = 0; const Field& phone : Field::forgiving(before)["guests"].items_if_any()) {
            if (const std::string name = party::name_key(phone["name"].text_or());
                !phone["guest"].present() && !name.empty() && !names.insert(name).second) {
                after["guests"][index]["name"] = "";
            }
            ++index;
        }
        if (after != before) {
            store.write("phones.json", after.dump(1) + '\n', {.minor = true, .secret = true});
        }
    });
}

/// The games' latest saves now, and those that were put aside when the library comes to them.
void retire_saves(party::Party& party, std::span<const GameEntry> games) {
    party.library().retire = [&party, games](const std::string& file, const Record& record,
                                             std::string_view text) -> std::optional<int> {
        if (is_race(record)) {
            return retire_race(party, file, record, text, games);
        }
        // A stage that is in Saved games already opens as the ordinary round that it is.
        if (is_contest(record) || (is_stage(record) && !file.starts_with(party::Library::shelf_folder))) {
            return retire_stage_or_contest(party, file, record, text);
        }
        return std::nullopt;
    };
    for (const std::string& file :
         {party::Library::current_file("one"), party::Library::current_file("xob")}) {
        party.store().read(file, [&](std::string_view text) {
            // Few saves are worth parsing twice.
            if (std::ranges::any_of(
                    std::array{R"("racers")", R"("contest")", R"("stage")"},
                    [&](const char* key) { return text.find(key) != std::string_view::npos; })) {
                party.library().retire(file, parse_record(text), text);
            }
        });
    }
}

} // namespace

void upgrade(party::Party& party, std::span<const GameEntry> games) {
    make_guest_book(party);
    give_settings_ids(party);
    give_guests_their_needs(party);
    move_replaced_saves(party.store());
    part_namesake_phones(party.store());
    replace_races_in_programme(party.store());
    retire_saves(party, games);
}

} // namespace parlour::migrations
