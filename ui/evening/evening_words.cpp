#include "ui/evening/evening_words.hpp"

#include "ui/party/guest_chip.hpp"

namespace parlour::ui {

PartyGame party_game(const App& app, const std::string& game) {
    const auto listing = std::ranges::find(app.games(), game, &GameListing::name);
    if (listing == app.games().end()) {
        return {isolated(to_qt(game)), {}};
    }
    return listing->party_game != nullptr ? listing->party_game() : PartyGame{listing->title, {}};
}

QString act_words(const App& app, const party::ProgrammeItem& act, std::size_t guests) {
    return (act.doubled ? QObject::tr("%1, %2 min, counts double") : QObject::tr("%1, %2 min"))
        .arg(party_game(app, act.game).title)
        .arg(act.minutes_for(guests));
}

QString stakes_words(const App& app, const party::ProgrammeItem& act) {
    const auto listing = std::ranges::find(app.games(), act.game, &GameListing::name);
    if (listing == app.games().end()) {
        return {};
    }
    const std::vector<int> prizes = act.prizes(listing->points);
    if (act.format.kind == party::Format::tournament) {
        return QObject::tr("Points for each win: %1.").arg(prizes.front());
    }
    constexpr std::size_t most_listed = 4;
    QStringList figures;
    for (const int prize : std::span(prizes).first(std::min(prizes.size(), most_listed))) {
        figures << QString::number(prize);
    }
    return QObject::tr("Points, from first place down: %1")
        .arg(figures.join(", ") + (prizes.size() > most_listed ? "…" : "."));
}

QString side_words(const party::Roster& roster, const std::vector<party::GuestId>& side) {
    QStringList names;
    for (const party::GuestId guest : side) {
        names << guest_name(roster, guest, {});
    }
    names.removeAll({});
    return names.join(" & ");
}

} // namespace parlour::ui
