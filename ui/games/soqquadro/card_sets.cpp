#include "ui/games/soqquadro/card_sets.hpp"

#include "ui/workshop/workshop_store.hpp"

namespace parlour::ui::soqquadro {

rules::Cards local_set(std::string_view set) {
    return rules::built_in_set(set, spoken_language().toStdString());
}

Answers<std::string> card_sets(App& app) {
    Answers<std::string> sets{{"house", QObject::tr("letters, properties and colours")},
                              {"pictures", QObject::tr("pictures only, for young children")},
                              {"garden", QObject::tr("for a garden or park")}};
    std::ranges::transform(
        app.workshop.playable("deck"), std::back_inserter(sets),
        [](const WorkshopFile& work) { return std::pair(work.id.toStdString(), shown_name(work)); });
    return sets;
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
