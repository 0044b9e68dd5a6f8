#include "ui/evening/evening_words.hpp"

#include "ui/party/guest_chip.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

namespace parlour::ui {

std::vector<party::Attraction> attractions(const Host& host) {
    std::vector<party::Attraction> all;
    for (const GameListing& game : host.games()) {
        if (game.party_game != nullptr) {
            all.push_back({std::string(game.name), game.party_game().format});
        }
    }
    return all;
}

PartyGame party_game(const Host& host, const std::string& game) {
    const auto listing = std::ranges::find(host.games(), game, &GameListing::name);
    return listing != host.games().end() && listing->party_game != nullptr
               ? listing->party_game()
               : PartyGame{{}, isolated(to_qt(game)), {}};
}

QString act_words(const Host& host, const party::Attraction& act, std::size_t guests) {
    return QObject::tr("%1, %2 min").arg(party_game(host, act.game).title).arg(act.minutes_for(guests));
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
        QString deed_once;
        QString deed;
    };
    const std::map<std::string, Words> all{
        {party::Award::champion,
         {QObject::tr("Champion of the night"),
          {},
          QObject::tr("1 point, and nobody has more"),
          QObject::tr("%1 points, and nobody has more")}},
        {feat::fast_find,
         {QObject::tr("Fastest find"), QObject::tr("Quick finder"), QObject::tr("A find in a second"),
          QObject::tr("A find in %1 seconds")}},
        {feat::comeback,
         {QObject::tr("Best comeback"), QObject::tr("Never say die"), QObject::tr("Won from a round behind"),
          QObject::tr("Won from %1 rounds behind")}},
        {feat::climb,
         {QObject::tr("Strongest finish"), QObject::tr("Late charger"),
          QObject::tr("Climbed a place in a race"), QObject::tr("Climbed %1 places in a race")}},
        {feat::decision,
         {QObject::tr("Best decision"),
          QObject::tr("Cool head"),
          {},
          QObject::tr("One choice added %1% to the odds")}},
        {feat::luck,
         {QObject::tr("Luckiest dice"),
          QObject::tr("Friend of the dice"),
          {},
          QObject::tr("Luck added %1% in one race")}},
        {feat::finds,
         {QObject::tr("Fullest arms"), QObject::tr("Keen hunter"), QObject::tr("A find that stood"),
          QObject::tr("%1 finds in one hunt")}},
        {feat::accuracy,
         {QObject::tr("Sharpest mind"),
          QObject::tr("Sound judge"),
          {},
          QObject::tr("%1% best choices in a race")}},
        {feat::quick_win,
         {QObject::tr("Quickest win"), QObject::tr("Quick off the mark"),
          QObject::tr("Won at dice in 1 turn"), QObject::tr("Won at dice in %1 turns")}},
        {party::Award::wins,
         {QObject::tr("Most wins"), QObject::tr("A winner"), QObject::tr("Won a game"),
          QObject::tr("Won %1 games")}},
        {party::Award::games,
         {QObject::tr("Most games played"), QObject::tr("Good sport"),
          QObject::tr("Played a game to its end"), QObject::tr("Played %1 games to their end")}}};
    const Words& words = all.at(award.kind);
    const int figure = std::abs(award.figure);
    if (award.kind == party::Award::games && figure == 0) {
        return {QObject::tr("Good company"), QObject::tr("Came to the party")};
    }
    return {award.unbeaten ? words.best : words.good,
            figure == 1 && !words.deed_once.isEmpty() ? words.deed_once : words.deed.arg(figure)};
}

} // namespace parlour::ui
