#include "ui/evening/tournament_phones.hpp"

#include "host/evening_pages.hpp"
#include "ui/evening/bracket_picture.hpp"
#include "ui/evening/evening_words.hpp"
#include "ui/party/guest_chip.hpp"

#include <QBuffer>

namespace parlour::ui {
namespace {

/// The act whose game is on the laptop, or between games the next.
std::optional<party::ProgrammeItem> act_on_show(App& app) {
    const auto* table = dynamic_cast<const party::Table*>(app.host.activity());
    if (table == nullptr) {
        return host::next_up(app.party);
    }
    for (const party::ProgrammeItem& act : app.party.evening().programme()) {
        if (std::ranges::count(act.bouts, table->label.id, &party::ProgrammeItem::Bout::round) > 0) {
            return act;
        }
    }
    return std::nullopt;
}

/// All that the picture depends on.
QString bracket_key(const party::Roster& roster, const party::ProgrammeItem& act) {
    QStringList parts{theme::felt.name()};
    for (const std::vector<party::GuestId>& side : act.sides) {
        parts << side_words(roster, side);
        for (const party::GuestId guest : roster.listed_ids(side)) {
            parts << QString::number(roster.find(guest)->avatar);
        }
    }
    for (const party::ProgrammeItem::Bout& bout : act.bouts) {
        parts << (bout.over ? (bout.second_won ? "second" : "first") : "");
    }
    return parts.join('\n');
}

/// The last one is kept, as every phone asks for it at every change.
QString bracket_url(const party::Roster& roster, party::ProgrammeItem act) {
    static std::pair<QString, QString> last;
    if (const QString key = bracket_key(roster, act); std::exchange(last.first, key) != key) {
        // With the backers on it, each bet would send it to every phone again.
        act.bets = {};
        QImage image(act.sides.size() > 4 ? QSize(640, 380) : QSize(560, 290), QImage::Format_RGB32);
        image.fill(theme::felt);
        const PictureText part_of_a_picture;
        QPainter painter(&image);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        bracket_picture(roster, act)(painter, inset(image.rect(), 4));
        painter.end();
        QBuffer file;
        image.save(&file, "PNG");
        last.second = "data:image/png;base64," + QString::fromLatin1(file.data().toBase64());
    }
    return last.second;
}

QString prospect_words(const party::Roster& roster, const party::ProgrammeItem& act, party::GuestId guest) {
    const auto own = std::ranges::find_if(act.sides, [&](const std::vector<party::GuestId>& side) {
        return std::ranges::count(roster.listed_ids(side), roster.listed_id(guest)) > 0;
    });
    if (own == act.sides.end() || act.is_done()) {
        return {};
    }
    QStringList rivals;
    for (const std::size_t side :
         act.bracket().next_rivals(static_cast<std::size_t>(own - act.sides.begin()))) {
        rivals << side_words(roster, act.sides.at(side));
    }
    if (rivals.size() > 1) {
        return QObject::tr("Next you play %1 or %2.").arg(rivals[0], rivals[1]);
    }
    return rivals.isEmpty() ? QObject::tr("Your team is out.")
                            : QObject::tr("Next you play %1.").arg(rivals[0]);
}

/// Of a tournament that nothing has followed yet.
bool has_just_won_a_bet(App& app, party::GuestId guest) {
    bool won = false;
    for (const party::ProgrammeItem& act : app.party.evening().programme()) {
        if (act.has_begun()) {
            const party::Result prize = party::backers_prize(act, app.party.roster());
            won = std::ranges::any_of(prize.players, [&](const party::Result::Player& backer) {
                return app.party.roster().same(backer.guest, guest);
            });
        }
    }
    return won;
}

PhoneView::Row bet_row(App& app, const party::ProgrammeItem& act, party::GuestId guest) {
    const party::Roster& roster = app.party.roster();
    const std::vector<std::size_t> teams =
        act.is_done() ? std::vector<std::size_t>() : app.party.evening().teams_to_back(guest);
    const bool few = teams.size() <= 3;
    PhoneView::Row row{.size = few ? PhoneView::Row::large : PhoneView::Row::list,
                       .label = QObject::tr("Back the winners, for a point")};
    for (const std::size_t side : teams) {
        const std::vector<party::GuestId> members = roster.listed_ids(act.sides.at(side));
        row.buttons.push_back({.id = QString("back %1").arg(side),
                               .label = side_words(roster, members),
                               .take = [&host = app.host, guest, side] { host.back_team(guest, side); },
                               .colour = theme::card,
                               .pictures = few && !members.empty()
                                               ? QStringList{animal_of(roster.find(members[0]))}
                                               : QStringList(),
                               .chosen = act.bets.side_of(guest, roster) == side});
    }
    return row;
}

} // namespace

void add_tournament(PhoneView& view, App& app, party::GuestId guest) {
    const party::Roster& roster = app.party.roster();
    QStringList lines{view.message};
    if (has_just_won_a_bet(app, guest)) {
        lines << QObject::tr("You backed the winners: a point for you!");
    }
    if (const std::optional<party::ProgrammeItem> act = act_on_show(app);
        act && act->format.kind == party::Format::tournament) {
        view.picture = bracket_url(roster, *act);
        lines << prospect_words(roster, *act, guest);
        const std::optional<std::size_t> backed = act->bets.side_of(guest, roster);
        if (PhoneView::Row row = bet_row(app, *act, guest); !row.buttons.empty()) {
            view.rows.push_back(std::move(row));
        } else if (backed && !act->is_done() && !act->bracket().is_out(*backed)) {
            lines << QObject::tr("You back %1.").arg(side_words(roster, act->sides.at(*backed)));
        }
    }
    lines.removeAll({});
    view.message = lines.join('\n');
}

} // namespace parlour::ui
