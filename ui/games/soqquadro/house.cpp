#include "ui/games/soqquadro/house.hpp"

namespace parlour::ui::soqquadro {
namespace {

constexpr auto banned_key = "soqquadro_never_deal";
constexpr auto setup_key = "soqquadro_setup";

} // namespace

House::House(Settings& settings)
    : settings_(settings), banned_(settings.get(banned_key, std::set<std::string>())) {}

void House::toggle_ban(const rules::Card& card) {
    if (banned_.erase(card.identity()) == 0) {
        banned_.insert(card.identity());
    }
    settings_.set(banned_key, banned_);
}

rules::Cards House::without_banned(rules::Cards cards) const {
    std::erase_if(cards, [this](const rules::Card& card) { return is_banned(card); });
    return cards;
}

Record House::last_setup() const {
    Record record{.game = std::string(rules::Rules::name)};
    rules::Setup setup{.players = {{.colour = rules::Colour::red}, {.colour = rules::Colour::blue}}};
    try {
        const Json stored = settings_.get(setup_key, Json::object());
        setup = rules::Rules::read_setup(Field(stored)["setup"], Field(stored)["rules"]);
        record.table = stored.value("table", Json::object());
    } catch (const Fault&) {
        record.table = Json::object();
    }
    setup.cards.clear();
    rules::Rules::write_setup(setup, record);
    record.setup.erase("cards");
    record.table = {{"cards", table_note(record, "cards").toStdString()},
                    {"area", table_note(record, "area").toStdString()}};
    return record;
}

void House::remember(Record setup) {
    setup.setup.erase("cards");
    settings_.set(setup_key, {{"setup", setup.setup}, {"rules", setup.rules}, {"table", setup.table}});
}

QString table_note(const Record& record, const char* key) {
    return to_qt(value_or(record.table, key, std::string()));
}

rules::Cards chosen_cards(Host& host, const Record& record) {
    const QString set = table_note(record, "cards");
    // First, because listing the host's own decks checks every card of each.
    if (std::ranges::count(rules::set_names, set.toStdString()) > 0) {
        return local_set(set.toStdString());
    }
    for (const Work& work : host.own_works(rules::Rules::name)) {
        if (work.id == set) {
            return rules::read_cards(Field(work.file)["cards"]);
        }
    }
    return local_set("house");
}

rules::Cards local_set(std::string_view set) {
    return rules::built_in_set(set, spoken_language().toStdString());
}

} // namespace parlour::ui::soqquadro
