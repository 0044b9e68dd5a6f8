#include "ui/evening/evening_words.hpp"

#include "ui/party/guest_chip.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

namespace parlour::ui {

std::vector<party::ProgrammeGame> programme_games(const App& app) {
    std::vector<party::ProgrammeGame> all;
    for (const GameListing& game : app.games()) {
        if (game.party_game != nullptr) {
            all.push_back({std::string(game.name), game.party_game().format});
        }
    }
    return all;
}

PartyGame party_game(const App& app, const std::string& game) {
    const auto listing = std::ranges::find(app.games(), game, &GameListing::name);
    return listing != app.games().end() && listing->party_game != nullptr
               ? listing->party_game()
               : PartyGame{{}, isolated(to_qt(game)), {}};
}

QString act_words(const App& app, const party::ProgrammeGame& act, std::size_t guests) {
    return QObject::tr("%1, %2 min").arg(party_game(app, act.game).title).arg(act.minutes_for(guests));
}

QString side_words(const party::Roster& roster, const std::vector<party::GuestId>& side) {
    QStringList names;
    for (const party::GuestId guest : side) {
        names << guest_name(roster, guest, {});
    }
    names.removeAll({});
    return names.join(" & ");
}

AwardWords words_for(const party::Award& award) {
    namespace feat = party::feat;
    struct Words {
        /// For the best of the night, and for anybody else.
        QString best;
        QString good;
        QString deed;
    };
    const int figure = std::abs(award.figure);
    const std::map<std::string, Words> all{
        {party::Award::champion,
         {QObject::tr("Champion of the night"),
          {},
          QObject::tr("%n points, and nobody has more", nullptr, figure)}},
        {feat::fast_find,
         {QObject::tr("Fastest find"), QObject::tr("Quick finder"),
          QObject::tr("A find in %n seconds", nullptr, figure)}},
        {feat::comeback,
         {QObject::tr("Best comeback"), QObject::tr("Never say die"),
          QObject::tr("Won from %n rounds behind", nullptr, figure)}},
        {feat::climb,
         {QObject::tr("Strongest finish"), QObject::tr("Late charger"),
          QObject::tr("Climbed %n places in a race", nullptr, figure)}},
        {feat::decision,
         {QObject::tr("Best decision"), QObject::tr("Cool head"),
          QObject::tr("One choice added %1% to the odds").arg(figure)}},
        {feat::luck,
         {QObject::tr("Luckiest dice"), QObject::tr("Friend of the dice"),
          QObject::tr("Luck added %1% in one race").arg(figure)}},
        {feat::finds,
         {QObject::tr("Fullest arms"), QObject::tr("Keen hunter"),
          QObject::tr("%n finds in one hunt", nullptr, figure)}},
        {feat::accuracy,
         {QObject::tr("Sharpest mind"), QObject::tr("Sound judge"),
          QObject::tr("%1% best choices in a race").arg(figure)}},
        {feat::quick_win,
         {QObject::tr("Quickest win"), QObject::tr("Quick off the mark"),
          QObject::tr("Won at dice in %n turns", nullptr, figure)}},
        {party::Award::wins,
         {QObject::tr("Most wins"), QObject::tr("A winner"), QObject::tr("Won %n games", nullptr, figure)}},
        {party::Award::games,
         {QObject::tr("Most games played"), QObject::tr("Good sport"),
          QObject::tr("Played %n games to their end", nullptr, figure)}}};
    const Words& words = all.at(award.kind);
    if (award.kind == party::Award::games && figure == 0) {
        return {QObject::tr("Good company"), QObject::tr("Came to the party")};
    }
    return {award.unbeaten ? words.best : words.good, words.deed};
}

} // namespace parlour::ui
