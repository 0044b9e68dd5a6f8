#include "ui/games/soqquadro/audit_words.hpp"

#include "ui/games/soqquadro/words.hpp"
#include "ui/party/guest_chip.hpp"

namespace parlour::ui::soqquadro {

QString call_for_finds(const rules::SeatView& seat) {
    return seat.found.empty() ? QObject::tr("%1: empty-handed!").arg(name_of(seat.player))
                              : about(seat, QObject::tr("%1, hold up your finds!"),
                                      QObject::tr("%1, hold up all your finds!"));
}

QString objection_words(const TableView& view, const party::Roster& roster) {
    const rules::AuditView& audit = view.audit;
    if (!audit.decided) {
        return audit.objector == party::GuestId::nobody
                   ? QObject::tr("Show the object. Does it fit?")
                   : QObject::tr("%1 objects! Does it fit?").arg(guest_name(roster, audit.objector, {}));
    }
    const auto [fewer, more] = std::minmax(audit.count[rules::it_fits], audit.count[rules::it_is_wrong]);
    if (fewer == more) {
        return QObject::tr("A tie, so it stands!");
    }
    return (doubted_find(view).rejected ? QObject::tr("Thrown out, %1 to %2!")
                                        : QObject::tr("It stands, %1 to %2!"))
        .arg(more)
        .arg(fewer);
}

QString awaited_voters(const TableView& view, const party::Roster& roster) {
    constexpr qsizetype most_names = 3;
    QStringList names;
    for (const rules::Voter& voter : view.audit.voters) {
        if (!voter.choice && voter.reach != party::Reach::away) {
            names << guest_name(roster, voter.guest, {});
        }
    }
    if (names.isEmpty()) {
        return {};
    }
    const QString rest = names.size() > most_names ? " +" + QString::number(names.size() - most_names) : "";
    return QObject::tr("Waiting for %1").arg(names.mid(0, most_names).join(", ") + rest);
}

QString favourite_words(const TableView& view) {
    QStringList names;
    for (const rules::SeatView& seat : view.seats) {
        if (seat.winning_votes > 0) {
            names << short_name(seat);
        }
    }
    return names.isEmpty() ? QString() : QObject::tr("Find of the night: %1").arg(names.join(", "));
}

const rules::SeatView::FoundCard& doubted_find(const TableView& view) {
    return view.seats[view.audit.seat].found.at(view.audit.doubted.value());
}

} // namespace parlour::ui::soqquadro
