#pragma once

#include "party/evening/awards.hpp"
#include "ui/party/game_listing.hpp"

#include <QDate>

namespace parlour::ui {

struct AwardWords {
    QString title;
    /// What earned it.
    QString deed;
    QString picture;
};

/// An award with its guest as they were, so that it can be drawn at any time.
struct Honour {
    party::Award award;
    party::Guest guest;

    QString name() const { return isolated(to_qt(guest.name)); }
    /// Whether they look the same.
    bool operator==(const Honour& other) const {
        return award == other.award && guest.name == other.guest.name && guest.avatar == other.guest.avatar &&
               guest.needs == other.guest.needs;
    }
};

/// Tonight's places and awards.
struct Honours {
    explicit Honours(const App& app);

    /// These three are in the language that is being spoken. The most memorable kind comes first.
    std::vector<AwardKind> kinds() const;
    AwardWords words_for(const party::Award& award) const;
    AwardWords champions_words() const;
    std::vector<Honour> champions() const;
    /// In an order that gives no place away.
    std::vector<Honour> by_name() const;
    const Honour& presented(std::size_t index) const { return all.at(order.at(index)); }

    /// By place, and equals by name.
    std::vector<Honour> all;
    /// Indices, as they are presented.
    std::vector<std::size_t> order;
    /// On which the evening began.
    QDate date;

private:
    const std::vector<GameListing>* games_;
    /// For a guest whose award is for something that their team did: the others' names.
    std::map<party::GuestId, QString> partners_;
};

} // namespace parlour::ui
