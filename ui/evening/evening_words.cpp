#include "ui/evening/evening_words.hpp"

#include "ui/party/guest_chip.hpp"
#include <QFontMetricsF>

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

QString shortened(const QString& name, qreal width) {
    constexpr int smallest_name = 18;
    return QFontMetricsF(typeface(smallest_name, true)).elidedText(name, Qt::ElideRight, width - 2);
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
