#include "ui/games/soqquadro/card_sets.hpp"

#include "ui/workshop/workshop_store.hpp"

namespace parlour::ui::soqquadro {

rules::Cards local_set(std::string_view set) {
    return rules::built_in_set(set, spoken_language().toStdString());
}

rules::Cards cards_of_set(App& app, const std::string& set) {
    // First, because listing the host's own decks checks every card of each.
    if (std::ranges::count(rules::set_names, set) > 0) {
        return local_set(set);
    }
    for (const WorkshopFile& work : app.workshop.playable("deck")) {
        if (work.id == to_qt(set)) {
            return rules::read_cards(Field(work.json)["cards"]);
        }
    }
    return local_set("house");
}

std::vector<std::pair<std::string, QString>> card_sets(App& app) {
    std::vector<std::pair<std::string, QString>> sets{
        {"house", QObject::tr("letters, properties and colours")},
        {"pictures", QObject::tr("pictures only, for young children")},
        {"garden", QObject::tr("for a garden or park")}};
    std::ranges::transform(
        app.workshop.playable("deck"), std::back_inserter(sets),
        [](const WorkshopFile& work) { return std::pair(work.id.toStdString(), shown_name(work)); });
    return sets;
}

rules::Setup dealt(App& app, const rules::Lineup& lineup) {
    const rules::CardSource source = [&app](const rules::CardChoice& reading) {
        const Speaking own(to_qt(reading.language));
        return cards_of_set(app, reading.set);
    };
    return lineup.dealt(source, spoken_language().toStdString(), rules::BannedCards(app.party.preferences()));
}

bool is_banned(party::Party& party, const rules::Card& card) {
    return rules::BannedCards(party.preferences()).contains(card);
}

void toggle_ban(party::Party& party, const rules::Card& card) {
    party.change_preferences([&](party::Preferences& changed) {
        rules::BannedCards banned(changed);
        banned.toggle(card);
        banned.remember(changed);
    });
}

} // namespace parlour::ui::soqquadro
