#include "ui/evening/evening_words.hpp"

#include "ui/party/guest_chip.hpp"

#include <cstdlib>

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

QString side_words(const party::Roster& roster, const std::vector<party::GuestId>& side) {
    QStringList names;
    for (const party::GuestId guest : side) {
        names << guest_name(roster, guest, {});
    }
    names.removeAll({});
    return names.join(" & ");
}

std::vector<AwardKind> award_kinds(const App& app) {
    std::vector<AwardKind> all;
    for (const GameListing& game : app.games()) {
        std::ranges::move(game.awards != nullptr ? game.awards() : std::vector<AwardKind>(),
                          std::back_inserter(all));
    }
    std::ranges::stable_sort(all, {}, &AwardKind::rank);
    return all;
}

AwardWords words_for(const party::Award& award, std::vector<AwardKind> kinds) {
    if (award.kind == party::Award::games && award.figure == 0) {
        return {QObject::tr("Good company"), QObject::tr("Came to the party")};
    }
    kinds.insert(kinds.end(),
                 {{party::Award::champion,
                   0,
                   QObject::tr("Champion of the night"),
                   {},
                   [](int figure) { return QObject::tr("%n points, and nobody has more", nullptr, figure); }},
                  {party::Award::wins, 0, QObject::tr("Most wins"), QObject::tr("A winner"),
                   [](int figure) { return QObject::tr("Won %n games", nullptr, figure); }},
                  {party::Award::games, 0, QObject::tr("Most games played"), QObject::tr("Good sport"),
                   [](int figure) { return QObject::tr("Played %n games to their end", nullptr, figure); }}});
    const AwardKind& kind = *std::ranges::find(kinds, award.kind, &AwardKind::feat);
    return {award.unbeaten ? kind.best : kind.good, kind.deed(std::abs(award.figure))};
}

} // namespace parlour::ui
