#include "ui/games/soqquadro/presenter.hpp"

#include "ui/games/soqquadro/words.hpp"
#include "ui/kit/language.hpp"

namespace parlour::ui::soqquadro {
namespace {

namespace command = rules::command;

QString next_in_audit_words(const TableView& view) {
    const rules::AuditView& audit = view.audit;
    const bool voting = audit.doubted || audit.kind == rules::AuditStep::favourite;
    if (voting && !audit.decided && audit.has_votes()) {
        return QObject::tr("Count the votes");
    }
    if (audit.doubted) {
        return audit.decided ? QObject::tr("Go on") : QObject::tr("It fits");
    }
    if (audit.kind != rules::AuditStep::finds) {
        return audit.is_last ? QObject::tr("To the podium") : QObject::tr("Start the audit");
    }
    const auto& found = view.seats[audit.seat].found;
    return found.empty() || std::ranges::any_of(found, &rules::SeatView::FoundCard::rejected)
               ? QObject::tr("Go on")
               : QObject::tr("They all stand");
}

QString next_words(const TableView& view) {
    switch (view.scene) {
    case TableView::Scene::call:
        return view.seconds > 0 ? QObject::tr("Turn the hourglass") : QObject::tr("Show the card");
    case TableView::Scene::race: return QObject::tr("Yes");
    case TableView::Scene::outcome:
        return view.search_follows ? QObject::tr("Back to the search") : QObject::tr("Go on");
    default: return next_in_audit_words(view);
    }
}

QString refusal_words(const TableView& view) {
    if (view.scene == TableView::Scene::race) {
        return view.claims.empty() ? QObject::tr("We give up") : QObject::tr("No");
    }
    return QObject::tr("Reject");
}

/// They have no words, as each is a card or an animal on the screen.
void add_audit_offers(Offers& all, const TableView& view, const Send& send) {
    const auto add = [&](const QString& id, const rules::Command& command) {
        all.add(id, {}, 0, [send, command] { send(command); }, view.offers.has(command));
    };
    for (std::size_t find = 0; find < view.seats[view.audit.seat].found.size(); ++find) {
        add(find_id(find), command::Object{find});
    }
    for (rules::SeatId seat = 0; seat < view.seats.size(); ++seat) {
        add(pick_id(seat), command::Vote{party::GuestId::nobody, seat});
        add(entry_id(seat), command::EnterAnother{seat});
    }
    for (const rules::Voter& voter : view.audit.voters) {
        const std::size_t first = voter.choice ? *voter.choice + 1 : 0;
        for (std::size_t step = 0; step < rules::most_seats && all.find(voter_id(voter.guest)) == nullptr;
             ++step) {
            add(voter_id(voter.guest), command::Vote{voter.guest, (first + step) % rules::most_seats});
        }
    }
}

} // namespace

QString offer_id(Press press) {
    return QString("seat %1 key %2").arg(press.seat).arg(static_cast<int>(press.key));
}

QString find_id(std::size_t find) {
    return QString("find %1").arg(find);
}

QString pick_id(rules::SeatId seat) {
    return QString("pick %1").arg(seat);
}

QString entry_id(rules::SeatId seat) {
    return QString("entry %1").arg(seat);
}

QString voter_id(party::GuestId guest) {
    return QString("voter %1").arg(static_cast<qulonglong>(guest));
}

Offer press_offer(const TableView& view, Press press, const Send& send) {
    const std::optional<int> move = view.seats[press.seat].move;
    Offer offer{
        .id = offer_id(press), .take = [send, press] { send(press); }, .dimmed = !view.offers.has(press)};
    if (press.key <= Key::red) {
        offer.label = name_of(static_cast<rules::Deck>(press.key));
    } else if (view.scene != TableView::Scene::search) {
        offer.label = press.key == Key::found ? QObject::tr("Got it") : QObject::tr("Oops, wrong key");
    } else if (press.key == Key::found) {
        offer.label = move ? QObject::tr("Move %1").arg(*move) : QObject::tr("Found");
        offer.pictures = {"soqquadro/art/found"};
    } else if (press.key == Key::discard) {
        offer.label = move ? QObject::tr("Change") : QObject::tr("Discard");
        offer.pictures = move ? QStringList() : QStringList{"soqquadro/art/bin"};
    } else {
        offer.label = QObject::tr("Oops");
        offer.pictures = {"soqquadro/art/oops"};
    }
    return offer;
}

Offers laptop_offers(const TableView& view, const SeatKeys& keys, host::GameHost& host, const Send& send) {
    Offers all;
    const auto add = [&](const QString& id, const QString& label, int key, const rules::Command& command) {
        all.add(id, label, key, [send, command] { send(command); }, view.offers.has(command));
    };
    if (view.scene == TableView::Scene::podium) {
        all.add("next", host.is_party_night() ? QObject::tr("On with the party") : QObject::tr("Rematch"),
                shortcut::next, [&host] { host.go_on(); });
        all.back().dimmed = host.holds_presses();
        all.add(
            "set-up", QObject::tr("Change the set-up"), key::set_up,
            [&host] { host.start_anew(rules::Rules::name); }, !host.is_party_night());
        return all;
    }
    add("next", view.awaits_start ? QObject::tr("Start") : QObject::tr("Carry on"), shortcut::next,
        party::Pause{false});
    add("next", next_words(view), shortcut::next, command::Next{});
    if (all.empty()) {
        add("pause", QObject::tr("Pause"), shortcut::next, party::Pause{true});
    }
    add("refuse", refusal_words(view), shortcut::erase, command::Refuse{});
    add("back", QObject::tr("Back"), shortcut::left, command::Back{});
    add_audit_offers(all, view, send);
    // Runners are still arriving at the audit's opening. Later, letters belong to the buttons.
    for (rules::SeatId seat = 0; seat < view.seats.size() && view.audit.kind == rules::AuditStep::opening;
         ++seat) {
        const Speaking own(to_qt(view.seats[seat].player.language));
        for (std::size_t index = 0; index < rules::key_count && !view.seats[seat].left; ++index) {
            const Press press{seat, static_cast<Key>(index)};
            all.push_back(press_offer(view, press, send));
            // The keys of a seat with a phone work all the same, by an offer that no button shows.
            if (!view.seats[seat].uses_keys) {
                all.push_back(press_offer(view, press, send));
                all.back().id += " unprinted";
            }
            all.back().place = keys.place(press);
        }
    }
    return all;
}

} // namespace parlour::ui::soqquadro
