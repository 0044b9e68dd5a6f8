#include "ui/evening/honours.hpp"

#include "party/evening/fortunes.hpp"

#include "ui/evening/evening_words.hpp"
#include <cstdlib>

namespace parlour::ui {
namespace {

/// Élodie comes before Fabrizio.
QString alphabetical(const std::string& name) {
    return to_qt(name).normalized(QString::NormalizationForm_KD).toCaseFolded();
}

std::vector<AwardKind> fortune_awards() {
    return {{party::fortune::climber,
             35,
             QObject::tr("Rocket"),
             {},
             [](int figure) { return QObject::tr("Climbed %n places in the standings", nullptr, figure); },
             "shell/art/streak"},
            {party::fortune::giant_killer,
             40,
             QObject::tr("Giant killer"),
             {},
             [](int figure) { return QObject::tr("Beat the champion in %n games", nullptr, figure); },
             "xob/art/monster-beaten"},
            {party::fortune::tipster,
             39,
             QObject::tr("Crystal ball"),
             {},
             [](int) { return QObject::tr("Backed the team that won the tournament"); },
             "quadropus/art/oracle"},
            {party::fortune::early_lead,
             50,
             QObject::tr("Flying start"),
             {},
             [](int) { return QObject::tr("Led the whole party after the first game"); },
             "shell/art/flag"},
            {party::fortune::runner_up,
             66,
             QObject::tr("So close"),
             {},
             [](int figure) { return QObject::tr("Was right behind the winners %n times", nullptr, figure); },
             "shell/art/points-2"},
            {party::fortune::lantern,
             68,
             QObject::tr("Perfect manners"),
             {},
             [](int figure) { return QObject::tr("Let everybody else go first, %n times", nullptr, figure); },
             "shell/art/cheer"}};
}

} // namespace

Honours::Honours(const App& app)
    : date(QDateTime::fromSecsSinceEpoch(app.party.evening_began()).date()), games_(&app.games()) {
    party::Party& party = app.party;
    std::vector<std::string> feats;
    std::ranges::transform(kinds(), std::back_inserter(feats), &AwardKind::feat);
    std::vector<party::Award> awards = party::awards_for(
        party::scores_with_fortunes(party.book(), party.now()), party.evening().guests(), feats);
    std::ranges::stable_sort(awards, {}, [&](const party::Award& award) {
        return std::pair(award.place, alphabetical(party.roster().name_of(award.guest)));
    });
    order = party::running_order(awards, feats);
    for (const party::Award& award : awards) {
        const party::Guest* guest = party.roster().find(award.guest);
        all.push_back({award, guest != nullptr ? *guest : party::Guest()});
        if (const auto team = party::partners_in(award, party.book(), party.evening()); !team.empty()) {
            partners_[award.guest] = side_words(party.roster(), team);
        }
    }
}

std::vector<AwardKind> Honours::kinds() const {
    std::vector<AwardKind> known = fortune_awards();
    for (const GameListing& game : *games_) {
        for (AwardKind& kind : game.awards != nullptr ? game.awards() : std::vector<AwardKind>()) {
            // Games may share a kind, which is then one award.
            if (std::ranges::count(known, kind.feat, &AwardKind::feat) == 0) {
                known.push_back(std::move(kind));
            }
        }
    }
    std::ranges::stable_sort(known, {}, &AwardKind::rank);
    return known;
}

AwardWords Honours::words_for(const party::Award& award) const {
    const std::vector<AwardKind> known = kinds();
    const auto kind = std::ranges::find(known, award.kind, &AwardKind::feat);
    if (kind == known.end()) {
        return {QObject::tr("Good company"), QObject::tr("Came to the party"), "shell/art/crowd"};
    }
    const QString deed = kind->deed(std::abs(award.figure));
    return {award.unbeaten || kind->good.isEmpty() ? kind->best : kind->good,
            partners_.contains(award.guest)
                ? QObject::tr("%1, together with %2").arg(deed, partners_.at(award.guest))
                : deed,
            kind->picture};
}

AwardWords Honours::champions_words() const {
    return {
        champions().size() > 1 ? QObject::tr("Champions of the night") : QObject::tr("Champion of the night"),
        QObject::tr("%n points, and nobody has more", nullptr, all.empty() ? 0 : all.front().award.points),
        "shell/art/trophy"};
}

std::vector<Honour> Honours::champions() const {
    return {all.begin(),
            std::ranges::find_if(all, [](const Honour& honour) { return !honour.award.is_champion(); })};
}

std::vector<Honour> Honours::by_name() const {
    std::vector<Honour> sorted = all;
    std::ranges::sort(sorted, {}, [](const Honour& honour) { return alphabetical(honour.guest.name); });
    return sorted;
}

} // namespace parlour::ui
